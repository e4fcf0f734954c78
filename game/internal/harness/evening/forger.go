package evening

import (
	"crypto/sha256"
	"fmt"
	"net/netip"
	"time"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/quota"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// A hostile member has an ordinary party, and beside it a changed client that sends
// well-formed messages of every kind. What it forges carries these marks, by which
// laws_hostile.go knows it.
const (
	forgedName  = "Forged"
	forgedKills = 4242
)

const (
	// A hostile member forges something about once in forgeEvery.
	forgeEvery = 400 * time.Millisecond
	// firstForgedConn is far below the numbers that a party gives its own connections.
	firstForgedConn lobby.Conn = -1_000_000
)

// forgedSpeech keeps well within what a server allows, so that the forger is heard out.
var forgedSpeech = quota.PerSecond(400, 4000)

// A forger is the changed client of a hostile member.
type forger struct {
	// calls are those that it has made beside its party's.
	calls   []forgedCall
	spoken  quota.Bucket
	stopped bool
}

type forgedCall struct {
	key   identity.Key
	hello *lobby.Hello
}

// forgedCallOn returns the forger's call on a connection, or nil if that is the party's.
func (p *process) forgedCallOn(conn lobby.Conn) *forgedCall {
	if p.forger == nil || conn > firstForgedConn {
		return nil
	}
	return &p.forger.calls[firstForgedConn-conn]
}

// forge lets a hostile member do something, now and then. It stops for the finale, and once it has been trusted with the room.
func (r *run) forge(p *process) {
	f, room := p.forger, p.party.State().Lobby
	if f == nil || f.stopped || room.Settings == nil {
		return
	}
	if f.stopped = r.finale.pending() || r.hostileIsTrusted; f.stopped {
		r.resetStreams(p.machine) // Its party then tells the room how it really stands.
		r.disturbedAt = r.now
		return
	}
	if r.dice.IntN(int(forgeEvery/stepTime)) != 0 {
		return
	}
	const kinds, call, inMatch = 8, 0, 1
	switch g := p.game(); r.dice.IntN(kinds) {
	case call:
		r.forgeCall(p, &room)
	case inMatch:
		if g != nil && !g.done {
			g.peer.Session().Play(tick.Seat(r.dice.IntN(sim.Seats)))
			g.peer.Hold(match.Hold{Number: room.Hold.Number + 2, Key: r.dice.Uint64()})
		}
	default:
		if message := r.forgedMessage(p, &room); forgedSpeech.Take(&f.spoken, r.now, message.Cost()) {
			r.ready[p.machine.id] = true
			p.tell(party.Posted{Message: message})
		}
	}
}

func (r *run) forgedMessage(p *process, room *lobby.State) lobby.Message {
	other, seat, yes := r.anyMember(room), r.dice.IntN(sim.Seats), r.dice.IntN(2) == 0
	kind := scenario.Pick(r.dice, lobby.Start, lobby.Final, lobby.CallOff, lobby.Pause, lobby.Resume, lobby.Shuffle, lobby.Balance, lobby.Move,
		lobby.Bench, lobby.Mute, lobby.Unmute, lobby.Rename, lobby.Remove, lobby.Banish, lobby.Unban)
	report := func() lobby.Message { return lobby.Message{Report: new(r.forgedReport(p, room))} }
	forged := forgedState(*room)
	return scenario.Pick(r.dice, report(), report(), report(), report(), report(), report(),
		lobby.Message{Control: &lobby.Control{Kind: kind, Member: other.ID, Seat: seat, Name: forgedName}},
		lobby.Message{Change: &lobby.Change{Classic: new(true), Passcode: new("")}},
		lobby.Message{Wish: &lobby.Wish{Seat: &seat, Ready: &yes}},
		scenario.Pick(r.dice,
			lobby.Message{Followed: report().Report},
			lobby.Message{Wish: &lobby.Wish{Table: &seat, BigScreen: &yes, Friends: &lobby.Friends{other.ID}, Pick: &lobby.Side{Table: seat}, Vote: new(forgedName)}},
			lobby.Message{Cheer: &lobby.Cheer{Side: lobby.Side{Table: seat}, Name: forgedName}},
		),
		lobby.Message{Wish: &lobby.Wish{Name: &other.Name, Spectator: &yes, Watch: new(true)}},
		lobby.Message{Chat: &lobby.Line{Name: forgedName, Text: "Hello"}, Member: other.ID},
		lobby.Message{Relay: fmt.Append([]byte{byte(other.Part.Peer)}, sha256.Sum256(nil)), Member: r.anyMember(room).ID},
		lobby.Message{Vouch: []lobby.Voucher{{Member: other.ID, Proof: r.dice.Uint64()}}},
		lobby.Message{Hello: r.forgedHello(p, room)},
		scenario.Pick(r.dice,
			lobby.Message{Welcome: &lobby.Welcome{State: forged}},
			lobby.Message{Update: &lobby.Update{Settings: forged.Settings, Scores: forged.Scores}},
			lobby.Message{Secrets: &lobby.Secrets{Passcode: forgedName}},
			lobby.Refusal{Code: lobby.Closed}.Message(),
			lobby.Message{Want: room.Settings.Level},
			lobby.Message{Pong: seat + 1},
			lobby.Message{Goodbye: true},
		),
	)
}

func (r *run) anyMember(room *lobby.State) lobby.Member {
	if len(room.Members) == 0 {
		return lobby.Member{}
	}
	return room.Members[r.dice.IntN(len(room.Members))]
}

// forgedReport is of its own table's match or of another, from any peer, with the players in other seats, and often with a false end.
func (r *run) forgedReport(p *process, room *lobby.State) (report lobby.Report) {
	self := p.party.State().Self
	own, table := self.Part, scenario.Pick(r.dice, self.Table, r.anyMember(room).Table)
	if room.Table(table).Match == nil {
		return report
	}
	part := scenario.Pick(r.dice, own, own, own, r.anyMember(room).Part, lobby.Part{Peer: netcode.Peer(r.dice.IntN(netcode.MaxPeers)), Incarnation: 1})
	report.Match, report.Playing, report.Epoch = room.Table(table).Match.ID, true, r.dice.IntN(netcode.MaxPeers)
	report.Self = netcode.Player{Peer: part.Peer, Incarnation: part.Incarnation}
	for seat, i := range r.dice.Perm(sim.Seats) {
		if i < len(room.Members) && room.Members[i].HasPart() {
			report.Roster[seat] = uint8(room.Members[i].Part.Peer) + 1
		}
	}
	if report.Finished = r.dice.IntN(2) == 0; report.Finished {
		for seat := range report.Result.Figures {
			report.Result.Figures[seat].Kills = forgedKills
		}
	}
	return report
}

func forgedState(room lobby.State) lobby.State {
	settings := *room.Settings
	settings.Spec.Classic = true
	room.Settings, room.Scores = &settings, []lobby.Score{{Name: forgedName, Played: 1, Kills: forgedKills}}
	return room
}

// forgedHello knows the evening, but no passcode. It claims the head of the queue, or to run a better room.
func (r *run) forgedHello(p *process, room *lobby.State) *lobby.Hello {
	self := p.config.Self
	self.Turn, self.Seat, self.Heir = 1, r.dice.IntN(sim.Seats), true
	self.Addresses.Own = netip.AddrPortFrom(p.machine.address(), p.config.Port)
	hello := &lobby.Hello{Process: p.config.Process, Evening: room.Evening, Self: self, Report: r.forgedReport(p, room)}
	if r.server == nil && r.dice.IntN(2) == 0 {
		victim := r.anyMember(room)
		hello.Rival = &lobby.Rival{
			Port: p.config.Port, Running: room.Played + sim.Seats, Members: room.Members, Played: forgedKills, Scores: forgedState(*room).Scores,
			Bans: []lobby.Ban{{ID: victim.ID, Name: forgedName}}, Vouchers: []lobby.Voucher{{Member: victim.ID, Proof: r.dice.Uint64()}},
		}
	}
	return hello
}

// forgeCall calls the room beside the party: with its own key, or with a new one where that should not get in.
func (r *run) forgeCall(p *process, room *lobby.State) {
	f, call := p.forger, forgedCall{p.key, r.forgedHello(p, room)}
	if (call.hello.Rival != nil || r.passcode != "") && r.dice.IntN(2) == 0 {
		call.key = identity.Secret(sha256.Sum256(fmt.Append(nil, r.now, r.seed))).Key()
	}
	to := party.Dial{
		Conn: firstForgedConn - lobby.Conn(len(f.calls)), Link: p.party.State().Link, Tag: room.Evening.Tag(), Patience: time.Second,
		Address: netip.AddrPortFrom(r.machineOf(room.Host).address(), lobby.DefaultPort).String(),
	}
	f.calls = append(f.calls, call)
	p.carryOut([]party.Effect{to})
}

// takeForForger acts on an event if it is of one of the forger's calls, and reports whether it was.
func (p *process) takeForForger(event party.Event) bool {
	switch e := event.(type) {
	case party.Connected:
		if call := p.forgedCallOn(e.Conn); call != nil {
			p.send(party.Send{Conn: e.Conn, Message: &lobby.Message{Hello: call.hello}})
			return true
		}
	case party.Received:
		if call := p.forgedCallOn(e.Conn); call != nil {
			p.run.judgeAnswer(p, call, &e.Message)
			p.hangUp(e.Conn)
			return true
		}
	}
	return false
}
