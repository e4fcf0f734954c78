//go:build unix

package commander

import (
	"os/exec"
	"syscall"
)

// startFamily starts a command in a process group of its own, and returns what kills that whole group.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It fails only if the group is gone already.
	}, nil
}
