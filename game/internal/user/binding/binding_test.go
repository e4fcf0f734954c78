package binding

import "testing"

func TestNoKeyEverHasTwoActions(t *testing.T) {
	keys := DefaultKeys()
	keys.Bind(Stop, keys[Retreat])
	seen := map[Key]Action{}
	for action := range Actions {
		if other, ok := seen[keys[action]]; ok {
			t.Errorf("%v is both %v and %v", keys[action], other, action)
		}
		seen[keys[action]] = action
	}
	if keys[Stop] != "R" || keys[Retreat] != "V" {
		t.Errorf("stop is %v and retreat is %v", keys[Stop], keys[Retreat])
	}
}
