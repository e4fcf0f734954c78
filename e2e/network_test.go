//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// A machine is a network namespace with a user folder of its own.
type machine struct {
	namespace, address, home string
	env                      []string
	niceness                 int
	frameRate                int // Its windows draw so often, or at usualFrameRate if it is 0.
}

// withNewHome returns the machine as another of its users has it.
func (m machine) withNewHome(t *testing.T) *machine {
	m.home = t.TempDir()
	return &m
}

var networks atomic.Int32

// newLAN returns so many machines on one switch, at 10.78.0.1 and up. Nothing
// on it can reach any other network.
func newLAN(t *testing.T, count int) (machines []*machine) {
	t.Helper()
	prefix := fmt.Sprintf("wilco-%d-%d-", os.Getpid(), networks.Add(1))
	ip := func(line string) { t.Helper(); run(t, exec.Command("ip", strings.Fields(line)...)) }
	add := func(namespace string) string {
		ip("netns add " + namespace)
		t.Cleanup(func() { ip("netns delete " + namespace) })
		return "-n " + namespace + " "
	}
	hub := add(prefix + "switch")
	ip(hub + "link add switch up type bridge")
	for i := 1; i <= count; i++ {
		m := &machine{namespace: fmt.Sprint(prefix, i), address: fmt.Sprint("10.78.0.", i), home: t.TempDir()}
		inside := add(m.namespace)
		ip(hub + fmt.Sprintf("link add port%d up master switch type veth peer name eth0 netns %s", i, m.namespace))
		ip(inside + "address add " + m.address + "/24 broadcast + dev eth0")
		// An IPv6 address would come a second later, and Chromium drops its requests when addresses change.
		ip(inside + "link set eth0 addrgenmode none")
		ip(inside + "link set eth0 up")
		ip(inside + "link set lo up")
		machines = append(machines, m)
	}
	return machines
}

// command returns a command that runs on the machine.
func (m *machine) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command("ip", append([]string{"netns", "exec", m.namespace, "nice", "-n", fmt.Sprint(m.niceness), program}, args...)...)
	cmd.Env = slices.Concat(os.Environ(), m.env, []string{"WILCO_HOME=" + m.home})
	return cmd
}

// wilco returns a command that runs the program under test on the machine.
func (m *machine) wilco(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	program := os.Getenv("WILCO_BIN")
	if program == "" {
		t.Fatal("WILCO_BIN must name the built program; run `make e2e`")
	}
	return m.command(program, args...)
}

// run runs a command to its end and returns what it printed.
func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output)
}

// A process runs in the background until it ends or the test does.
type process struct {
	*exec.Cmd
	ended chan struct{}

	mu      sync.Mutex
	printed bytes.Buffer
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p, p, time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // The status is in ProcessState.
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.stop()
		if t.Failed() && p.output() != "" {
			t.Logf("%v printed:\n%s", cmd.Args, p.output())
		}
	})
	return p
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.Write(text)
}

// output returns all that the process has printed so far.
func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.String()
}

// stop asks the process to end, and kills it if it has not within five seconds.
func (p *process) stop() {
	_ = p.Process.Signal(syscall.SIGTERM) // It may have ended already.
	select {
	case <-p.ended:
	case <-time.After(5 * time.Second):
		_ = p.Process.Kill()
		<-p.ended
	}
}

// eventually waits until a condition holds, and fails the test if it has not in time.
func eventually(t *testing.T, limit time.Duration, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %v for %s", limit, what)
		}
	}
}
