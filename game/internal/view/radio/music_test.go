package radio

import (
	"math"
	"slices"
	"testing"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
)

// loudest returns the level of a clip's loudest third of a second, in decibels.
func loudest(clip audio.Clip, gain float64) float64 {
	most := 0.0
	for window := range slices.Chunk(clip.Samples, clip.Rate/3) {
		sum := 0.0
		for _, s := range window {
			sum += float64(s * s)
		}
		most = max(most, sum/float64(clip.Rate/3))
	}
	return 10 * math.Log10(most*gain*gain)
}

func TestMusicIsTwelveDecibelsUnderAVoice(t *testing.T) {
	quietest := 0.0
	for voice := range sound.Pilot + 1 {
		clip, _ := sound.Speech(voice, "Wilco!")
		quietest = min(quietest, loudest(clip, 1))
	}
	for _, tune := range []Tune{Theme, LastMinute, Victory, Defeat} {
		if level := loudest(sound.Music(string(tune)), musicGain); level > quietest-12 {
			t.Errorf("%s reaches %.1f dB, and a voice %.1f", tune, level, quietest)
		}
	}
}

func TestABattleHasMusicOnlyInItsLastMinute(t *testing.T) {
	for want, view := range map[Tune]sim.View{
		"":         {Frame: 900, Limit: 9000, Tickets: [2]int16{200, 100}},
		LastMinute: {Frame: 900, Limit: 9000, Tickets: [2]int16{200, 20}},
	} {
		if got := TuneFor(&view); got != want {
			t.Errorf("with %v tickets the tune is %q", view.Tickets, got)
		}
	}
}
