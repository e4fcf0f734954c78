package evening

import (
	"encoding/binary"
	"time"

	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// serverURL leads to whichever machine serves.
const serverURL = "https://server.example"

// startServer runs a real hall on a machine. It remembers nothing of an earlier one.
func (r *run) startServer(m *machine) {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], r.dice.Uint64())
	r.server, m.power = m, awake
	m.process = &process{run: r, machine: m, hall: hall.New(hall.DefaultLimits(), limitWatch{r}, seed), ports: []uint16{lobby.DefaultPort}}
}

// A limitWatch fails an evening in which honest people meet a server's limits.
type limitWatch struct{ *run }

func (limitWatch) RoomOpened(int)                {}
func (limitWatch) RoomClosed(int, time.Duration) {}

func (w limitWatch) RoomFailed(_ int, stack []byte) { w.failf("a room has failed: %s", stack) }

func (w limitWatch) Refused(code lobby.Code) {
	if code.Passes() && code != lobby.Restarting {
		w.failf("the server has refused somebody: %s", code)
	}
}

func (w limitWatch) Relayed(_ int, dropped bool) {
	if dropped {
		w.failf("the server has dropped a datagram")
	}
}

// dialled is a connection that a server has accepted.
type dialled struct {
	party.Opened
	code lobby.RoomCode
}

func (p *process) serve() {
	now := p.machine.clock
	for ; len(p.pending) > 0; p.pending = p.pending[1:] {
		switch e := p.pending[0].(type) {
		case dialled:
			p.emit(p.hall.Connect(now, lobby.Opened(e.Opened), e.code))
		case party.Received:
			p.emit(p.hall.Receive(now, e.Conn, e.Message))
		case party.HungUp:
			p.emit(p.hall.Disconnect(now, e.Conn, ""))
		case party.Leave:
			p.emit(p.hall.Close(now))
			p.run.kill(p.machine)
			return
		}
	}
	if p.run.now%lobby.TickInterval == 0 {
		p.emit(p.hall.Tick(now))
	}
}

func (p *process) emit(outputs []lobby.Output) {
	for _, out := range outputs {
		if out.Message != nil {
			p.send(party.Send{Conn: out.Conn, Message: out.Message})
		}
		if out.HangUp {
			p.hangUp(out.Conn)
		}
	}
}

// isServing reports whether the evening's server is there to be called.
func (r *run) isServing() bool { return r.server.process != nil }
