//go:build !js

package client

import (
	"fmt"
	"os"
	"time"
)

// openTrace starts a trace in the file that WILCO_TRACE names, if it names one.
func openTrace(elapsed func() time.Duration) (*trace, error) {
	path := os.Getenv("WILCO_TRACE")
	if path == "" {
		return &trace{}, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the trace: %w", err)
	}
	return &trace{out: file, elapsed: elapsed}, nil
}
