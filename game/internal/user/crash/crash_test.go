//go:build !js

package crash

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"wilco/game/internal/user/home"
)

// inChild runs the test again in a process of its own, in which it does nothing but die.
func inChild(t *testing.T, die func()) (output string, status int) {
	if os.Getenv("WILCO_TEST_CRASH") != "" {
		die()
	}
	t.Setenv("WILCO_HOME", t.TempDir())
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "WILCO_TEST_CRASH=1")
	printed, _ := cmd.CombinedOutput()
	return string(printed), cmd.ProcessState.ExitCode()
}

func requireLog(t *testing.T, text, pattern string) {
	t.Helper()
	said := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if said == nil {
		t.Fatalf("it said %q", text)
	}
	if log, err := os.ReadFile(said[1]); !strings.Contains(string(log), "crash_test.go") {
		t.Errorf("the log has no stack: %v\n%s", err, log)
	}
}

func TestAPanicLeavesALogAndSaysWhere(t *testing.T) {
	output, status := inChild(t, func() {
		// As on Restart, the next match begins before the last has ended.
		release := Rescue(func() string { return "last.wilco" })
		Rescue(func() string { return "saved.wilco" })
		release()
		defer Catch()
		panic("out of\nrockets")
	})
	if status != 1 {
		t.Errorf("status %d", status)
	}
	requireLog(t, output, `^wilco: crashed: .*rockets.*the log is (.*) and the replay is saved.wilco\n$`)
	requireLog(t, Last(), `^Wilco crashed last time; the log is (.*) and the replay is saved.wilco$`)
	if again := Last(); again != "" {
		t.Errorf("it was told twice: %s", again)
	}
}

func TestAPanicThatNobodyCatchesIsToldAtTheNextStart(t *testing.T) {
	inChild(t, func() {
		Watch()
		go func() { panic("in a library") }()
		select {}
	})
	requireLog(t, Last(), `^Wilco crashed last time; the log is (.*)$`)
}

func TestACleanRunLeavesNothing(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	stop := Watch()
	if said := Last(); said != "" {
		t.Errorf("a running game is taken for a crashed one: %s", said)
	}
	stop()
	if left, err := os.ReadDir(home.Path(folder)); err != nil || len(left) > 0 {
		t.Errorf("it left %v: %v", left, err)
	}
}

func TestTheEmptyLogOfAKilledProcessIsClearedAway(t *testing.T) {
	inChild(t, func() {
		Watch()
		os.Exit(1)
	})
	before, _ := os.ReadDir(home.Path(folder))
	said := Last()
	if after, _ := os.ReadDir(home.Path(folder)); len(before) != 1 || len(after) != 0 || said != "" {
		t.Errorf("it left %v, and then %v, and it said %q", before, after, said)
	}
}
