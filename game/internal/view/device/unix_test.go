//go:build linux

package device

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// imitate makes a program the only one that there is, and returns a wait for what it has been given.
func imitate(t *testing.T, program string) (arguments func() string) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	log := filepath.Join(folder, "log")
	if err := os.WriteFile(filepath.Join(folder, program), []byte("#!/bin/sh\necho \"$@\" >>"+log+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return func() string {
		for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			if text, _ := os.ReadFile(log); len(text) > 0 {
				return string(text)
			}
		}
		return ""
	}
}

func TestManyFramesNudgeTheDisplayOnce(t *testing.T) {
	arguments := imitate(t, "xset")
	nudged = time.Time{}
	for range 100 {
		KeepAwake()
	}
	if got := arguments(); got != "s reset\n" {
		t.Errorf("xset was given %q", got)
	}
}

func TestAnAlertUsesWhicheverDialogThereIs(t *testing.T) {
	arguments := imitate(t, "notify-send")
	Alert("no $window")
	if got := arguments(); got != "Wilco no $window\n" {
		t.Errorf("notify-send was given %q", got)
	}
}

func TestAMacWithNoLocaleCopiesAndPastesEveryScript(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	t.Setenv("LANG", "")
	t.Setenv("LC_ALL", "")
	// Like the real ones, these garble what is not ASCII unless the locale is UTF-8.
	const filter = "#!/bin/sh\ncase ${LC_ALL:-$LANG} in *UTF-8) cat ;; *) tr -c ' -~' '?' ;; esac "
	for program, redirection := range map[string]string{"pbcopy": ">", "pbpaste": "<"} {
		if err := os.WriteFile(filepath.Join(folder, program), []byte(filter+redirection+folder+"/board\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	if err := copyOnMac("Zoë 花子"); err != nil || pasteOnMac() != "Zoë 花子" {
		t.Errorf("it pastes %q, after %v", pasteOnMac(), err)
	}
}
