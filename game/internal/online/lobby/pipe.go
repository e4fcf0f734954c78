package lobby

import (
	"net/netip"
	"sync"

	"wilco/game/internal/user/crash"
)

var localhost = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Connect returns the host's own connection to its room.
func (r *Room) Connect() Conn {
	up, down, closed := make(chan Message), make(chan Message), make(chan struct{})
	closeBoth := sync.OnceFunc(func() { close(closed) })
	go func() {
		defer crash.Catch()
		r.attend(pipe{up, down, closed, closeBoth}, localhost, func() { r.opened.Do(func() { close(r.open) }) })
	}()
	return pipe{down, up, closed, closeBoth}
}

type pipe struct {
	in        <-chan Message
	out       chan<- Message
	closed    <-chan struct{}
	closeBoth func()
}

func (p pipe) Read() (Message, error) {
	select {
	case m := <-p.in:
		return m, nil
	case <-p.closed:
		return Message{}, errClosed
	}
}

// Write goes through the same encoding as a WebSocket, so that the two sides share no memory.
func (p pipe) Write(m Message) error {
	m, err := decode(m.encode())
	if err != nil {
		return err
	}
	select {
	case p.out <- m:
		return nil
	case <-p.closed:
		return errClosed
	}
}

func (p pipe) Close() { p.closeBoth() }
