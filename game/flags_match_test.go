//go:build !js

package game

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
)

func TestNoOutputIsWrittenOverAnInput(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	var said bytes.Buffer
	play := func(flags string) int {
		said.Reset()
		return (&console{io.Discard, &said}).run(strings.Fields("play --headless --bot " + flags))
	}
	if play("--frames 30 --record x.wilco") != 0 {
		t.Fatal(said.String())
	}
	whole, _ := os.ReadFile("x.wilco")
	for _, flags := range []string{"--from x.wilco --at 10 --record " + "./x.wilco", "--from x.wilco --report x.wilco", "--record y --report y"} {
		status := play("--frames 40 " + flags)
		if now, _ := os.ReadFile("x.wilco"); status != exitUsage || !strings.Contains(said.String(), "would overwrite") || !bytes.Equal(now, whole) {
			t.Errorf("%s exits %d, and says %q", flags, status, said.String())
		}
	}
	if play("--frames 2 --level patrol --squad medic"); !strings.Contains(said.String(), "--squad is ignored") {
		t.Errorf("of a squad that a mission ignores it says %q", said.String())
	}
	if play("--frames 40 --from x.wilco --record x.wilco") != 0 {
		t.Errorf("going on from its end loses nothing, but: %s", said.String())
	}
}
