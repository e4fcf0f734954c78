//go:build !js

package game

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
)

// maxNamesTold keeps the roll of a full room to a line.
const maxNamesTold = 12

// A partyPrinter tells a terminal what happens in a party.
type partyPrinter struct {
	*console
	invited  bool
	said     map[string]string // said has the last line on each topic.
	lines    int               // lines counts those of the chat that have been read.
	members  *lobby.Member     // members is the first of the list that was last printed. A list never changes.
	match    *match.Match
	messages []match.Message
}

// printParty follows a party until it is done, it fails, or the user interrupts; and then leaves it.
func (c *console) printParty(d *driver.Driver, ends *endLog) error {
	interrupted, stop := interruption()
	defer stop()
	ticker := time.NewTicker(lobby.TickInterval)
	defer ticker.Stop()
	n := partyPrinter{console: c, said: map[string]string{}}
	for over := false; !over; {
		select {
		case <-interrupted:
			over = true
		case <-ticker.C:
		}
		state := d.State()
		if state.Stage == party.Failed || state.Stage == party.Done {
			over = true
		}
		if over {
			d.Leave()
		}
		n.tellMatch()
		for _, end := range ends.take() {
			c.tellEnd(end)
			if end.ReplayErr != nil {
				c.warn(end.ReplayErr)
			}
		}
		n.tellRoom(&state)
	}
	return d.State().Err
}

// say prints a line, unless it is empty or was the last on its topic.
func (n *partyPrinter) say(topic, line string) {
	if line != n.said[topic] && line != "" {
		fmt.Fprintln(n.out, line)
	}
	n.said[topic] = line
}

func (n *partyPrinter) tellRoom(s *driver.State) {
	if s.Leads() && !n.invited && len(s.URLs) > 0 {
		n.invited = true
		fmt.Fprintf(n.out, "The lobby is open at %s\n", strings.Join(s.URLs, " and "))
		terminal, isFile := n.out.(*os.File)
		fmt.Fprint(n.out, drawCode(s.URLs[0], isFile && takesColours(terminal)))
	}
	n.tellNews(s)
	n.tellPaths(s)
	n.tellTables(s)
	if s.Connected && s.Lobby.Lacks(s.Self) {
		n.say("past", fmt.Sprintf("Fetching the match so far: %d%%.", s.Self.PastHeld))
	}
	switch present := s.Stage == party.InLobby || s.Stage == party.InMatch; {
	case present && !s.Connected:
		n.say("line", "Looking for the lobby again.")
	case present:
		n.say("line", "")
	}
	if s.Stage == party.InLobby && s.Connected && &s.Lobby.Members[0] != n.members {
		n.members = &s.Lobby.Members[0]
		n.say("roll", "In the lobby: "+rollOf(s.Lobby.Members))
		if place, _ := s.Lobby.Wait(s.Self.ID); place > 0 && !s.Lobby.Dealt {
			n.say("queue", fmt.Sprintf("Number %d in the queue.", place))
		}
	}
	if s.Stage == party.InMatch && s.Match != n.match {
		n.match = s.Match
		fmt.Fprintf(n.out, "Playing on %s.\n", s.Match.Config().Level.Name)
	}
}

// tellTables says when the tables of a dealt round start and end: all of them to whoever hosts or has opened the room, and its own to a guest.
func (n *partyPrinter) tellTables(s *driver.State) {
	for i, t := range s.Lobby.Tables {
		isNews := s.Lobby.Dealt && (t.IsOn() || n.said[fmt.Sprint("table ", t.Match.ID)] != "")
		if isGuest := !s.Leads() && s.Lobby.Opener != s.Self.ID; !isNews || isGuest && !t.HasSeated(s.Self.ID) {
			continue
		}
		title := fmt.Sprintf("Round %d, table %d", t.Match.Number, i+1)
		if t.Match.Number == s.Lobby.Settings.Final {
			title = "The final"
		}
		n.say(fmt.Sprint("table ", t.Match.ID), title+": "+describeTable(t)+".")
	}
}

func describeTable(t lobby.Table) string {
	var teams [2]string
	names := t.Names()
	for team := range teams {
		players := slices.DeleteFunc(names[team*sim.SeatsPerTeam:][:sim.SeatsPerTeam], func(name string) bool { return name == "" })
		teams[team] = cmp.Or(strings.Join(players, ", "), "bots")
	}
	switch {
	case t.IsOn():
		return teams[sim.Amber] + " against " + teams[sim.Blue]
	case t.Ending != lobby.Finished:
		return "no result"
	case t.Winner == sim.NoTeam:
		return "a draw"
	}
	return "won by " + teams[t.Winner]
}

// drawCode returns a QR code whose blocks are its light parts. In colours, it is the right way round on any background.
func drawCode(text string, inColours bool) (drawn string) {
	const whiteOnBlack, usualColours = "\x1b[38;5;231;48;5;16m", "\x1b[0m"
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return ""
	}
	if !inColours {
		return code.ToSmallString(false)
	}
	for line := range strings.Lines(code.ToSmallString(false)) {
		drawn += whiteOnBlack + strings.TrimSuffix(line, "\n") + usualColours + "\n"
	}
	return drawn
}

var pathWords = map[mesh.Path]string{mesh.Direct: "direct", mesh.ByTURN: "relayed by TURN", mesh.ByRoom: "relayed by the room"}

// tellPaths says how each other player is reached, whenever that changes.
func (n *partyPrinter) tellPaths(s *driver.State) {
	for seat := range sim.Seats {
		m, _ := s.Lobby.Holder(s.Self.Table, seat)
		if path := pathWords[s.Paths[m.ID]]; path != "" {
			n.say(fmt.Sprint("path ", m.ID), fmt.Sprintf("The link to %s is %s.", m.Name, path))
		}
	}
}

// tellNews prints the room's own lines, and not its members' chat.
func (n *partyPrinter) tellNews(s *driver.State) {
	for _, line := range s.Chat[max(len(s.Chat)-(s.Lines-n.lines), 0):] {
		if line.News != "" {
			fmt.Fprintln(n.out, words.English(line.News)+".")
		}
	}
	n.lines = s.Lines
}

func rollOf(members []lobby.Member) string {
	var names []string
	for _, m := range members {
		if !m.Away {
			names = append(names, m.Name)
		}
	}
	if len(names) > maxNamesTold {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxNamesTold], ", "), len(names)-maxNamesTold)
	}
	return strings.Join(names, ", ")
}

func (n *partyPrinter) tellMatch() {
	if n.match == nil {
		return
	}
	var awaited []string
	n.match.Use(func(p *match.Peer) { n.messages, awaited = p.TakeMessages(n.messages[:0]), p.Awaited() })
	if len(awaited) > 0 {
		n.say("start", "Waiting for "+strings.Join(awaited, ", ")+".")
	}
	for _, m := range n.messages {
		switch m.Kind {
		case match.Chat:
			fmt.Fprintf(n.out, "%s: %s\n", m.Name, m.Text)
		case match.SeatLost:
			fmt.Fprintf(n.out, "%s is gone; a bot has seat %d.\n", m.Name, m.Seat)
		case match.SeatTaken:
			fmt.Fprintf(n.out, "%s has taken seat %d.\n", m.Name, m.Seat)
		case match.SeatRegained:
			fmt.Fprintf(n.out, "%s is back in seat %d.\n", m.Name, m.Seat)
		}
	}
}

func (c *console) tellEnd(end match.End) {
	r, result := end.Report, "no winner"
	if r.Winner != nil {
		result = "winner " + *r.Winner
	}
	fmt.Fprintf(c.out, "Ended at frame %d: %s, checksum %s.\n", r.Frames, result, r.Checksum)
	if end.Healed != nil {
		c.warn(fmt.Errorf("the world was rebuilt after a %w", end.Healed))
	}
	if end.ReplayErr == nil && end.Replay != "" {
		fmt.Fprintln(c.out, "Replay:", end.Replay)
	}
}
