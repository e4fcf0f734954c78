//go:build !windows

package stopwatch

import "time"

var origin = time.Now()

func now() time.Duration { return duration(int64(time.Since(origin)), int64(time.Second)) }
