package battle

import (
	"testing"

	"wilco/game/internal/user/words"
)

func TestTheEndScreenTellsARecruitOnceThatHeIsOneNoLonger(t *testing.T) {
	const matches = 8
	s, told := newStage(t), 0
	for range matches {
		var e ending
		if e.countMatch(s.App); e.tip == words.Text("ending.promoted") {
			told++
		}
	}
	if told != 1 || len(s.Notices()) != 0 {
		t.Errorf("he is told %d times, and the notices are %v", told, s.Notices())
	}
}
