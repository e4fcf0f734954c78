package shell

import (
	"syscall/js"
	"time"
)

// OpenTrace starts a trace if the page has a function wilcoTrace to hand its lines to.
func OpenTrace(elapsed func() time.Duration) (*Trace, error) {
	if js.Global().Get("wilcoTrace").Type() != js.TypeFunction {
		return &Trace{}, nil
	}
	return &Trace{out: pageTrace{}, elapsed: elapsed}, nil
}

type pageTrace struct{}

func (pageTrace) Write(line []byte) (int, error) {
	js.Global().Call("wilcoTrace", string(line))
	return len(line), nil
}

func (pageTrace) Close() error { return nil }
