package client

import (
	"syscall/js"
	"time"
)

// openTrace starts a trace if the page has a function wilcoTrace to hand its lines to.
func openTrace(elapsed func() time.Duration) (*trace, error) {
	if js.Global().Get("wilcoTrace").Type() != js.TypeFunction {
		return &trace{}, nil
	}
	return &trace{out: pageTrace{}, elapsed: elapsed}, nil
}

type pageTrace struct{}

func (pageTrace) Write(line []byte) (int, error) {
	js.Global().Call("wilcoTrace", string(line))
	return len(line), nil
}

func (pageTrace) Close() error { return nil }
