package crash

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestAPanicLeavesALogAndSaysWhere(t *testing.T) {
	if os.Getenv("WILCO_TEST_CRASH") != "" {
		Rescue(func() string { return "saved.wilco" })
		defer Catch()
		panic("out of\nrockets")
	}
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "WILCO_TEST_CRASH=1", "WILCO_HOME="+t.TempDir())
	output, _ := cmd.CombinedOutput()
	said := regexp.MustCompile(`^wilco: crashed: .*rockets.*the log is (.*) and the replay is saved.wilco\n$`).FindSubmatch(output)
	if said == nil || cmd.ProcessState.ExitCode() != 1 {
		t.Fatalf("%v: %s", cmd.ProcessState, output)
	}
	if log, err := os.ReadFile(string(said[1])); !strings.Contains(string(log), "crash_test.go") {
		t.Errorf("the log has no stack: %v\n%s", err, log)
	}
}
