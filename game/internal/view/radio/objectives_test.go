package radio

import (
	"testing"

	"wilco/levels"
)

func TestAStepNamesItsPlacesAndWhoMustGetThere(t *testing.T) {
	for _, c := range []struct {
		level string
		step  int
		want  string
	}{
		{"battery", 2, "North gun and South gun"},
		{"bridge", 3, "Depot, with the walker"},
	} {
		level, err := levels.Load(c.level)
		if err != nil {
			t.Fatal(err)
		}
		if got := places(level, c.step); got != c.want {
			t.Errorf("step %d of %s is at %q", c.step, c.level, got)
		}
	}
}
