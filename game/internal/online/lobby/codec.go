package lobby

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/levels"
	"wilco/netcode"
)

// Limits on what is said in a lobby.
const (
	// MaxRequest is the most bytes in a message to the room; MaxReply, from it.
	MaxRequest = 64 << 10
	// MaxOpening is the most in a first message, which may bring a room.
	MaxOpening = 384 << 10
	MaxReply   = max(levels.MaxEncoded*4/3+MaxRequest, MaxOpening)

	maxSecret = 64
	maxNews   = 2000
	maxLevels = 2 // A room has the match's level, and the next one's.
	maxSTUN   = 4
	idSize    = 8
)

// ErrMalformed is in every error of Decode.
var ErrMalformed = errors.New("a lobby message is malformed")

// Encode returns a message as a JSON text frame; or a Relay as a binary one, after its Member.
func (m Message) Encode() (frame []byte, isBinary bool) {
	if m.Relay != nil {
		return append(binary.LittleEndian.AppendUint64(nil, uint64(m.Member)), m.Relay...), true
	}
	frame, _ = json.Marshal(m) // Every field marshals.
	return frame, false
}

// Decode returns a message that is safe to act on and to show.
func Decode(frame []byte, isBinary bool) (m Message, err error) {
	switch {
	case !isBinary:
		if err = json.Unmarshal(frame, &m); err == nil {
			err = m.Clean()
		}
	case len(frame) <= idSize || len(frame) > idSize+netcode.MaxDatagram:
		err = fmt.Errorf("a datagram of %d bytes", len(frame)-idSize)
	default:
		m.Member, m.Relay = ID(binary.LittleEndian.Uint64(frame)), frame[idSize:]
	}
	if err != nil {
		return Message{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return m, nil
}

// Clean makes a message's text harmless, and says which of its numbers is out of range.
func (m *Message) Clean() error {
	if c := m.Chat; c != nil {
		c.Name, c.Text = plain.Text(c.Name, plain.MaxName), plain.Text(c.Text, plain.MaxChat)
		c.News = c.News[:min(len(c.News), maxNews)]
	}
	return errors.Join(m.Hello.clean(), m.Wish.clean(), m.Report.check(), m.Followed.check(), m.Cheer.clean(), m.Change.check(), m.Control.clean(),
		m.Refusal.clean(), m.Welcome.clean(), m.Update.clean(), m.Secrets.check(), m.Piece.check(), checkCount("vouchers", len(m.Vouch), maxSeniors))
}

func checkSeat(seat, lowest int) error {
	if seat < lowest || seat >= sim.Seats {
		return fmt.Errorf("there is no seat %d", seat)
	}
	return nil
}

func checkTable(index int) error {
	if index < 0 || index >= MaxTables {
		return fmt.Errorf("there is no table %d", index)
	}
	return nil
}

func checkTeam(team, highest sim.Team) error {
	if team > highest {
		return fmt.Errorf("there is no team %d", team)
	}
	return nil
}

func (s *Side) check() error {
	if s == nil {
		return nil
	}
	return errors.Join(checkTable(s.Table), checkTeam(s.Team, sim.Blue))
}

func (c *Cheer) clean() error {
	if c == nil {
		return nil
	}
	c.Name = plain.Text(c.Name, plain.MaxName)
	return c.check()
}

func checkPeer(peer netcode.Peer) error {
	if peer >= netcode.MaxPeers {
		return fmt.Errorf("there is no peer %d", peer)
	}
	return nil
}

func checkCount(what string, count, most int) error {
	if count < 0 || count > most {
		return fmt.Errorf("%d %s: the most is %d", count, what, most)
	}
	return nil
}

func (h *Hello) clean() error {
	if h == nil {
		return nil
	}
	longest := max(len(h.Device), len(h.Process), len(h.Evening))
	return errors.Join(checkCount("bytes in a secret", longest, maxSecret), h.Self.clean(), h.Report.check(), h.Rival.clean(), h.Open.clean())
}

func (o *Opening) clean() error {
	if o == nil {
		return nil
	}
	const longestMatch = 24 * time.Hour
	o.MatchAge = min(max(o.MatchAge, 0), longestMatch)
	return errors.Join(o.State.Clean(), o.Secrets.check(), checkCount("levels", len(o.Levels), maxLevels), checkDistinct(o.State.Members))
}

func checkDistinct(members []Member) error {
	for i, m := range members[:min(len(members), MaxMembers)] {
		switch earlier := members[:i]; {
		case m.ID == 0:
			return errors.New("a member has no id")
		case slices.ContainsFunc(earlier, func(other Member) bool { return other.ID == m.ID }):
			return errors.New("two members share an id")
		case m.Seated() && slices.ContainsFunc(earlier, func(other Member) bool { return other.Table == m.Table && other.Seat == m.Seat }):
			return errors.New("two members share a seat")
		}
	}
	return nil
}

func (m *Member) clean() error {
	m.Name, m.Vote = plain.Name(m.Name), plain.Text(m.Vote, plain.MaxName)
	return errors.Join(checkTable(m.Table), checkSeat(m.Seat, NoSeat), checkPeer(m.Part.Peer), checkPeer(m.FollowPart.Peer), m.Squad.Validate(),
		m.Pick.check(), checkCount("turns", m.Turn, maxCount), checkCount("right picks", m.RightPicks, maxCount))
}

func (w *Wish) clean() error {
	if w == nil {
		return nil
	}
	if w.Name != nil {
		w.Name = new(plain.Name(*w.Name))
	}
	if w.Vote != nil {
		w.Vote = new(plain.Text(*w.Vote, plain.MaxName))
	}
	var table, seat, squad, past error
	if w.Table != nil {
		table = checkTable(*w.Table)
	}
	if w.PastHeld != nil {
		past = checkCount("per cent", *w.PastHeld, WholePast)
	}
	if w.Seat != nil {
		seat = checkSeat(*w.Seat, 0)
	}
	if w.Squad != nil {
		squad = w.Squad.Validate()
	}
	return errors.Join(table, seat, squad, past, w.Pick.check())
}

func (r *Report) check() error {
	if r == nil {
		return nil
	}
	err := errors.Join(checkTeam(r.Result.Winner, sim.NoTeam), checkPeer(r.Self.Peer), sim.Setup{TimeToBeat: r.Result.Elapsed}.Validate())
	for seat, f := range r.Result.Figures {
		err = errors.Join(err, checkFigures(int(f.Kills), int(f.Revives), int(f.Captures), maxFigure), checkCount("peers", int(r.Roster[seat]), netcode.MaxPeers))
	}
	return err
}

func (c *Change) check() error {
	if c == nil {
		return nil
	}
	var level, seat, closed, handicap error
	if c.Level != nil {
		level = checkCount("bytes in a fingerprint or a mode", max(len(c.Level.Fingerprint), len(c.Level.Mode)), maxSecret)
	}
	if c.Bot != nil {
		seat = checkSeat(c.Bot.Seat, 0)
	}
	if c.Closed != nil {
		closed = checkSeat(c.Closed.Seat, 0)
	}
	if c.Handicap != nil {
		handicap = checkSeat(c.Handicap.Seat, 0)
	}
	return errors.Join(level, seat, closed, handicap)
}

func (o *Control) clean() error {
	if o == nil {
		return nil
	}
	o.Name = plain.Text(o.Name, plain.MaxName)
	return checkSeat(o.Seat, 0)
}

func (r *Refusal) clean() error {
	if r == nil {
		return nil
	}
	return r.Rival.clean()
}

func (r *Rival) clean() error {
	if r == nil {
		return nil
	}
	err := errors.Join(CleanScores(r.Scores), cleanBans(r.Bans), checkCount("matches", r.Played, maxCount),
		checkCount("members", max(len(r.Members), len(r.Vouchers)), MaxMembers))
	for i := range r.Members {
		err = errors.Join(err, r.Members[i].clean())
	}
	return err
}

func (w *Welcome) clean() error {
	if w == nil {
		return nil
	}
	return errors.Join(w.State.Clean(), w.Services.clean(), checkCount("bytes in a probe", len(w.Probe), probeSize))
}

// Clean is [Message.Clean] for a State.
func (s *State) Clean() error {
	if s.Settings == nil {
		return errors.New("a room has no settings")
	}
	if slices.ContainsFunc(s.Tables, func(t Table) bool { return t.Match == nil }) {
		return errors.New("a table has no match")
	}
	whole := Update{Status: &s.Status, Settings: s.Settings, Tables: tablesTo(nil, s.Tables), Members: s.Members, Scores: s.Scores, Bans: &s.Bans, Seniors: &s.Seniors}
	return whole.clean()
}

func (u *Update) clean() error {
	if u == nil {
		return nil
	}
	err := errors.Join(checkCount("members", len(u.Members), MaxMembers), CleanScores(u.Scores), checkCount("tables", len(u.Tables), MaxTables))
	if u.TableCount != nil {
		err = errors.Join(err, checkCount("tables", *u.TableCount, MaxTables))
	}
	for _, t := range u.Tables {
		err = errors.Join(err, checkTable(t.Index), t.Match.check(), cleanLineup(t.Lineup), checkTeam(t.Winner, sim.NoTeam))
	}
	for i := range u.Members {
		err = errors.Join(err, u.Members[i].clean())
	}
	if u.Status != nil {
		err = errors.Join(err, checkCount("bytes in a secret", len(u.Status.Evening), maxSecret))
	}
	if u.Settings != nil {
		err = errors.Join(err, u.Settings.Validate())
	}
	if u.Bans != nil {
		err = errors.Join(err, cleanBans(*u.Bans))
	}
	if u.Seniors != nil {
		err = errors.Join(err, checkCount("seniors", len(*u.Seniors), maxSeniors))
	}
	return err
}

// Validate says what is wrong with settings, whatever the level.
func (s *Settings) Validate() error {
	if s.Rotation != "" && !slices.Contains(Rotations, s.Rotation) {
		return fmt.Errorf("the rotation %.20q is not none, losers or all", s.Rotation)
	}
	return errors.Join(s.Spec.Validate(), s.Poster.Validate(), checkCount("tables", s.Tables, MaxTables), checkCount("rounds", s.Final, maxCount),
		checkCount("STUN servers", len(s.STUN), maxSTUN))
}

func (m *Match) check() error {
	if m == nil {
		return nil
	}
	session := netcode.Config{Founders: m.Founders, Seats: sim.Seats, FoundersWait: m.FoundersWait}
	copy(session.Closed[:], m.Spec.Setup.Closed[:])
	return errors.Join(m.Spec.Validate(), session.Validate())
}

func cleanBans(bans []Ban) error {
	for i := range bans {
		bans[i].Name = plain.Name(bans[i].Name)
	}
	return checkCount("bans", len(bans), maxBans)
}

func cleanLineup(lineup []Entrant) error {
	err := checkCount("players of one match", len(lineup), maxLineup)
	for i := range lineup {
		e := &lineup[i]
		e.Name, err = plain.Name(e.Name), errors.Join(err, checkSeat(e.Seat, 0), checkPeer(e.Peer))
	}
	return err
}

func checkFigures(kills, revives, captures, most int) error {
	return errors.Join(checkCount("enemies downed", kills, most), checkCount("revivals", revives, most), checkCount("flags taken", captures, most))
}
