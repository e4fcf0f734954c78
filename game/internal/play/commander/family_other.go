//go:build !unix && !windows

package commander

import (
	"errors"
	"os/exec"
)

// startFamily fails, since a page cannot start programs.
func startFamily(*exec.Cmd) (kill func(), err error) { return nil, errors.ErrUnsupported }
