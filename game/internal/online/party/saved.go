package party

import (
	"encoding/json"
	"errors"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
)

const (
	// A change is saved within saveWithin, and no change after saveAnyway, which keeps the file fresh.
	saveWithin = 2 * time.Second
	saveAnyway = 5 * time.Minute
)

// Saved is what a desktop needs, after a restart, to be the same member again: to
// get back into a match without its room, or to open the room that it had.
type Saved struct {
	Protocol, Rules int
	Secret          identity.Secret
	Secrets         lobby.Secrets
	Port            uint16
	Origin          netip.AddrPort
	Last            string     // Last is the room's address.
	Link            lobby.Link // Link takes the place of Last for a room on a server.
	Room            lobby.State
	Levels          [][]byte // Levels are those that Room names and that are not shipped. They are packed.
	// Past has the commands of that of its match.
	Past []byte
	// Standings is the file in which they are kept, if any.
	Standings string
	MatchAge  time.Duration
	// Running means that it was Self in the match of its table.
	Running bool
	Self    netcode.Player
}

type saving struct {
	stale bool
	at    time.Duration
}

// ParseSaved reads the JSON of a Saved, and refuses that of another version.
func ParseSaved(data []byte) (*Saved, error) {
	s := &Saved{}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, err
	}
	_, isMember := s.Room.Member(lobby.IDOf(s.Secret.Key()))
	switch {
	case s.Protocol != netcode.ProtocolVersion || s.Rules != sim.RulesVersion:
		return nil, errors.New("it is of another version")
	case !isMember:
		return nil, errors.New("it is not of a member of its room")
	case s.Running && s.Match() == nil:
		return nil, errors.New("its room has no match")
	case s.Running && s.Self.Peer >= netcode.MaxPeers:
		return nil, errors.New("it is not of a peer of its match")
	}
	return s, errors.Join(s.Room.Clean(), lobby.CheckPasscode(s.Secrets.Passcode))
}

// Match returns that of its table, or nil.
func (s *Saved) Match() *lobby.Match {
	self, _ := s.Room.Member(lobby.IDOf(s.Secret.Key()))
	return s.Room.Table(self.Table).Match
}

// WasHost reports whether it ran the room, or opened the evening.
func (s *Saved) WasHost() bool {
	id := lobby.IDOf(s.Secret.Key())
	return s.Room.Host == id || s.Room.Opener == id
}

// LeadsTo reports whether a user who asks for an address may mean this evening.
func (s *Saved) LeadsTo(address string) bool {
	if s.Link != (lobby.Link{}) {
		return address == "" || address == s.Link.String()
	}
	at, err := netip.ParseAddrPort(address)
	if err != nil || at == s.Origin || address == s.Last {
		return true // A name may lead anywhere, so its room has the last word.
	}
	return slices.ContainsFunc(s.Room.Members, func(m lobby.Member) bool { return m.Addresses.Seen.Addr() == at.Addr() })
}

// restore knocks at the saved match as a new incarnation. The party stays Joining
// until one of its players answers, or a room does.
func (p *Party) restore(saved *Saved) {
	s, own := &p.state, p.state.Self
	s.Lobby, p.search.origin, p.search.last, p.beganAt = saved.Room, saved.Origin, saved.Last, -saved.MatchAge
	was, _ := saved.Room.Member(own.ID)
	s.Secrets = saved.Secrets
	for _, packed := range saved.Levels {
		if level, err := lobby.DecodeLevel(packed); err == nil { // Otherwise the room sends it again.
			p.levels[level.Fingerprint()] = level
		}
	}
	s.Level = p.level(s.Lobby.Settings.Level)
	past := s.Lobby.Settings.Spec.Past
	past.Commands = string(saved.Past)
	p.holdPast(past)
	if m := saved.Match(); saved.Running && was.Spectator == own.Spectator && p.canPlay(m) {
		s.Self.Table, s.Self.Seat, s.Self.Part = was.Table, was.Seat, was.Part
		p.past[m.ID] = pastRun{incarnation: saved.Self.Incarnation}
		p.start(saved.Self)
	}
}

func (p *Party) saveIfDue() {
	s, since := &p.state, p.now-p.saving.at
	needed := s.Hosting || s.Lobby.Opener == s.Self.ID || p.run.report.Running()
	limit := saveAnyway
	if p.saving.stale {
		limit = saveWithin
	}
	if s.Connected && needed && since > limit {
		p.save()
	}
}

func (p *Party) save() {
	s := &p.state
	if s.Self.Browser || s.Lobby.Settings == nil {
		return
	}
	p.saving = saving{at: p.now}
	saved := Saved{
		Protocol: netcode.ProtocolVersion, Rules: sim.RulesVersion, Secret: p.config.Secret, Secrets: s.Secrets, Port: p.config.Port,
		Origin: p.search.origin, Last: p.search.last, Link: p.config.Link, Room: s.Lobby, MatchAge: p.now - p.beganAt,
		Running: p.run.report.Running() && p.isOwnTablesMatch(), Self: p.run.report.Self,
	}
	for _, fingerprint := range slices.Compact(levelsInUse(&s.Lobby)) {
		if level := p.levels[fingerprint]; level != nil && p.config.Shipped(fingerprint) == nil {
			saved.Levels = append(saved.Levels, levels.Encode(level))
		}
	}
	if p.fetch.whole && s.Lobby.Settings.Spec.Past.Frames > 0 {
		saved.Past = []byte(p.fetch.past.Commands)
	}
	p.do(Save{saved})
}

// saveOnLeaving keeps a seat that the player may well want back, and an evening that it opened
// and that others may go on with.
func (p *Party) saveOnLeaving() {
	room := &p.state.Lobby
	goesOn := len(room.Members) > 1 || len(room.Scores) > 0
	wantedBack := room.Opener == p.state.Self.ID && goesOn
	if p.run.report.Running() || wantedBack {
		p.save()
	} else {
		p.do(Forget{})
	}
}
