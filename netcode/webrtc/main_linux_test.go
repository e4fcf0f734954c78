package webrtc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const isolated = "WILCO_TEST_ISOLATED"

// TestMain runs the tests in a network namespace of their own, since ICE tries every interface that it finds.
func TestMain(m *testing.M) {
	if os.Getenv(isolated) == "" {
		os.Exit(runIsolated())
	}
	if err := raiseLoopback(); err != nil {
		fmt.Println("skipped: the namespace has no loopback:", err)
		return
	}
	m.Run()
}

func runIsolated() (status int) {
	again := exec.Command(os.Args[0], os.Args[1:]...)
	again.Env, again.Stdout, again.Stderr = append(os.Environ(), isolated+"=1"), os.Stdout, os.Stderr
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	if err := again.Start(); err != nil {
		fmt.Println("skipped: this system allows no network namespace:", err)
		return 0
	}
	if again.Wait() != nil {
		return 1
	}
	return 0
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq("lo")
	if err == nil {
		request.SetUint16(unix.IFF_UP)
		err = unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
	}
	return errors.Join(err, unix.Close(socket))
}
