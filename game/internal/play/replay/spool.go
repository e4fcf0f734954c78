package replay

import (
	"io"
	"sync"

	"wilco/game/internal/user/words"
)

const maxSpooled = 32 << 20

// A spool writes on a goroutine of its own, so that a slow or full disk never
// holds up the match. After the first failure it throws everything away.
type spool struct {
	mutex   sync.Mutex
	wake    sync.Cond
	pending []byte
	closing bool
	err     error
	done    chan struct{}
}

func newSpool(out io.WriteCloser) *spool {
	s := &spool{done: make(chan struct{})}
	s.wake.L = &s.mutex
	go s.run(out)
	return s
}

func (s *spool) run(out io.WriteCloser) {
	defer close(s.done)
	var batch []byte
	for more := true; more; {
		s.mutex.Lock()
		for len(s.pending) == 0 && !s.closing {
			s.wake.Wait()
		}
		batch, s.pending, more = s.pending, batch[:0], !s.closing
		s.mutex.Unlock()
		if _, err := out.Write(batch); err != nil {
			s.fail(err)
			break
		}
	}
	s.fail(out.Close())
}

func (s *spool) write(b []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil && len(s.pending) > maxSpooled {
		s.err = words.NewError("replay.slow-disk")
	}
	if s.err == nil && !s.closing {
		s.pending = append(s.pending, b...)
		s.wake.Signal()
	}
}

func (s *spool) fail(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil {
		s.err = err
	}
}

func (s *spool) failure() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}

func (s *spool) close() error {
	s.mutex.Lock()
	s.closing = true
	s.wake.Signal()
	s.mutex.Unlock()
	<-s.done
	return s.failure()
}
