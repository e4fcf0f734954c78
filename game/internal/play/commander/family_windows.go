package commander

import (
	"errors"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startFamily starts a command in a job object, and returns what kills that whole job.
// Windows also kills the job when Wilco itself ends, however that happens.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() { _ = windows.CloseHandle(job) } // The handle is valid, so this cannot fail.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	var assigning error
	err = cmd.Process.WithHandle(func(process uintptr) { assigning = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	if err = errors.Join(err, assigning); err != nil {
		kill()
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	return kill, nil
}
