//go:build !js

package replay

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// saveIdle records so many frames of a match in which nobody gives an order. It calls during before it closes the file.
func saveIdle(t *testing.T, path string, seed uint64, frames int, during func(*diskFile)) string {
	t.Helper()
	level, _ := levels.Load("outpost")
	out, path, err := Create(path, "outpost")
	if err != nil {
		t.Fatal(err)
	}
	r, err := NewRecorder(out, level, Header{Setup: sim.NewSetup(seed, sim.Short)})
	if err != nil {
		t.Fatal(err)
	}
	for range frames {
		r.Step(nil)
	}
	if during != nil {
		during(out.(*diskFile))
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileIsReplacedOnlyByAWholeReplay(t *testing.T) {
	path := saveIdle(t, filepath.Join(t.TempDir(), "best.wilco"), 1, 100, nil)
	out, _, _ := Create(path, "")
	out.(*diskFile).writeFailed = true
	if err := out.Close(); err != nil || Describe(path).Frames != 100 {
		t.Errorf("after a failed write the file has %d frames (%v)", Describe(path).Frames, err)
	}
	saveIdle(t, path, 1, 60, func(*diskFile) {
		if Describe(path).Frames != 100 {
			t.Error("the old replay is gone before the new one is whole")
		}
	})
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || Describe(path).Frames != 60 {
		t.Errorf("the folder has %v", files)
	}
}

func TestContinueOffersTheLatestRealMatchAndNoEmptyReplayIsLeft(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	for seed, seconds := range []int{25, 0, 5} {
		saveIdle(t, "", uint64(seed), seconds*tick.Rate, nil)
	}
	if r, ok := Unfinished(); !ok || r.Frames != 25*tick.Rate || len(List()) != 2 {
		t.Errorf("it offers one: %v, of %v", ok, List())
	}
}

func TestASittingContinuesOnlyAnEarlierPartOfItsOwnMatch(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	first, second, other := Describe(saveIdle(t, "", 1, 110, nil)), Describe(saveIdle(t, "", 1, 200, nil)), Describe(saveIdle(t, "", 2, 200, nil))
	if !second.Continues(first) || first.Continues(second) || other.Continues(first) {
		t.Error(second.Continues(first), first.Continues(second), other.Continues(first))
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	for size, isTooLarge := range map[int64]bool{300e6: true, 200e6: false} {
		path := filepath.Join(t.TempDir(), "film.wilco")
		if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, size)); err != nil {
			t.Fatal(err)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Open(path)
		if runtime.ReadMemStats(&after); err == nil || errors.Is(err, ErrTooLarge) != isTooLarge || after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("%d bytes took %d of memory, and gave %v", size, after.TotalAlloc-before.TotalAlloc, err)
		}
	}
}
