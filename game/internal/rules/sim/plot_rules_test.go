package sim

import (
	"slices"
	"testing"
)

func TestACountBelongsToTheRoleInItsOwnItem(t *testing.T) {
	for _, text := range []string{"2 gunner, medic", "gunner 2, medic", "2 gunner medic", "gunner,gunner , medic 1"} {
		if got, err := parseWave(text); err != nil || !slices.Equal(got, []Role{Gunner, Gunner, Medic}) {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}
