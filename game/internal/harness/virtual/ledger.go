package virtual

import (
	"fmt"

	"wilco/game/internal/play/match"
	"wilco/netcode/tick"
)

// A Ledger has the checksum of every frame that any peer of a match has
// confirmed, by branch and then by frame. 0 is a frame that nobody has.
type Ledger map[int][]uint64

// Enter adds every frame that a peer has confirmed after one, and fails on the
// first that another peer confirmed differently.
func (l Ledger) Enter(peer *match.Peer, after tick.Frame) error {
	s := peer.Status()
	sums := l[s.Branch]
	sums = append(sums, make([]uint64, max(int(s.Confirmed)+1-len(sums), 0))...)
	l[s.Branch] = sums
	for frame := after + 1; frame <= s.Confirmed; frame++ {
		sum, remembered := peer.Session().Checksum(frame)
		if !remembered {
			continue // A latecomer ran through more than a minute before it could confirm any.
		}
		if sums[frame] != 0 && sums[frame] != sum {
			return fmt.Errorf("confirmed another frame %d than a peer before it", frame)
		}
		sums[frame] = sum
	}
	return nil
}
