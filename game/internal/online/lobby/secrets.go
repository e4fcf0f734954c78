package lobby

import (
	"encoding/hex"
	"slices"
)

// Secrets are what a room tells only to those who need them.
type Secrets struct {
	// Passcode goes to the organiser and the host, and to the heirs, so that it outlives the host.
	Passcode string `json:"passcode,omitempty"`
	// HoldSeed makes the keys of the organiser's pauses. It goes to the host, or on a
	// server to the opener, so that it outlives a restart. An heir may be a player, and is not told.
	HoldSeed uint64 `json:"hold_seed,omitempty"`
}

func (s *Secrets) check() error {
	if s == nil {
		return nil
	}
	return CheckPasscode(s.Passcode)
}

// inventSecrets makes up those that the room was opened without. A locked room stays locked.
func (r *Room) inventSecrets() {
	const passcodeSize = 5
	if r.secrets.HoldSeed == 0 {
		r.secrets.HoldSeed = r.dice.Uint64()
	}
	if r.secrets.Passcode == "" && r.state.Settings.Locked {
		r.secrets.Passcode = hex.EncodeToString(r.secret(passcodeSize))
	}
}

// secretsFor returns those that a member may know.
func (r *Room) secretsFor(m *member, organiser ID, heirs []Member) (s Secrets) {
	keeper := r.state.Host
	if r.state.IsServed() {
		keeper = r.state.Opener
	}
	if m.ID == keeper {
		return r.secrets
	}
	if m.ID == organiser || slices.ContainsFunc(heirs, func(heir Member) bool { return heir.ID == m.ID }) {
		s.Passcode = r.secrets.Passcode
	}
	return s
}

// appointHeirs marks those who have become heirs.
func (r *Room) appointHeirs() {
	heirs := 0
	for _, m := range r.members {
		if r.state.couldInherit(m.Member) && heirs < MaxHeirs {
			m.Heir, heirs = true, heirs+1
		}
	}
}
