package party

import (
	"cmp"
	"encoding/hex"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
)

// A room on a server has no host and no heirs. Its members call one address, and
// when the server there knows of no such room, one of them opens it again.

const (
	// Members take turns at that, reopenStagger apart, the organiser first.
	reopenStagger = time.Second
	lastReopening = 5
	eveningSize   = 16
)

// A reopening is when this party's hello is to bring the room with it.
type reopening struct {
	due bool
	at  time.Duration
}

func (p *Party) onServer() bool { return p.config.Link.Server != "" }

// foundOnServer makes up the evening, and so its code, unless it is one that was saved.
func (p *Party) foundOnServer(state lobby.State) {
	if state.Evening == "" {
		secret := make([]byte, eveningSize)
		_, _ = p.entropy.Read(secret) // It cannot fail.
		state.Evening, state.Opener = lobby.Evening(hex.EncodeToString(secret)), p.state.Self.ID
	}
	p.state.Lobby, p.config.Link.Code, p.search.reopening = state, state.Code(), reopening{due: true}
}

// opening returns the room as this party last knew it, if it is its turn to open that.
func (p *Party) opening() *lobby.Opening {
	if r := p.search.reopening; !r.due || p.now < r.at {
		return nil
	}
	return new(p.openingOf(p.state.Lobby))
}

func (p *Party) takeServersRefusal(r lobby.Refusal) {
	switch code := r.Code; {
	case code == lobby.NoRoom:
		p.awaitTurnToReopen()
	case code.Passes() && p.belongs(), code == lobby.Restarting:
		p.warnOnce(r)
	case code == lobby.Banned, !p.run.report.Live():
		p.fail(r)
	}
}

func (p *Party) awaitTurnToReopen() {
	room, self := &p.state.Lobby, p.state.Self.ID
	if p.search.reopening.due {
		return
	}
	turn := 1 + slices.IndexFunc(room.Members, func(m lobby.Member) bool { return m.ID == self })
	if room.Organiser() == self || room.Opener == self {
		turn = 0
	}
	p.search.reopening = reopening{true, p.now + time.Duration(min(turn, lastReopening))*reopenStagger}
}

// warnOnce puts a server's reason in the chat, unless it is the last line there.
func (p *Party) warnOnce(reason lobby.Refusal) {
	line := lobby.Line{News: reason.Phrase()}
	if chat := p.state.Chat; len(chat) == 0 || chat[len(chat)-1] != line {
		p.addChat(line)
	}
}

func (p *Party) takeServices(services lobby.Services) {
	p.state.Link = lobby.Link{Server: cmp.Or(services.URL, p.config.Link.Server), Code: p.config.Link.Code}
	p.state.URLs, p.ice, p.search.reopening = []string{p.state.Link.String()}, services.ICE, reopening{}
}
