//go:build !js

package shell

import (
	"fmt"
	"os"
	"time"
)

// OpenTrace starts a trace in the file that WILCO_TRACE names, if it names one.
func OpenTrace(elapsed func() time.Duration) (*Trace, error) {
	path := os.Getenv("WILCO_TRACE")
	if path == "" {
		return &Trace{}, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the trace: %w", err)
	}
	return &Trace{out: file, elapsed: elapsed}, nil
}
