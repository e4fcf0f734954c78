package sound

import (
	"math"
	"testing"

	"wilco/assets/internal/script"
)

func TestEveryLineStartsAtOnceAndEndsWithinTheDelay(t *testing.T) {
	for voice, speaker := range script.Speakers {
		if len(Phrases(voice, "ack")) < 2 {
			t.Errorf("%s cannot avoid repeating an acknowledgement", speaker.Name)
		}
		for _, line := range script.Lines {
			if !line.SpokenBy(speaker) {
				continue
			}
			clip, err := Speech(voice, line.Text)
			if err != nil {
				t.Fatal(err)
			}
			if seconds := float64(len(clip.Samples)) / float64(clip.Rate); seconds > 0.95 || seconds < 0.25 {
				t.Errorf("%s says %q in %.2f s", speaker.Name, line.Text, seconds)
			}
			if peak(clip.Samples[:clip.Rate/500]) < 0.1 {
				t.Errorf("%s saying %q is quiet for its first 2 ms", speaker.Name, line.Text)
			}
		}
	}
}

func TestEveryEffectIsAudibleAndInRange(t *testing.T) {
	for name := range recipes {
		if p := peak(Effect(name).Samples); !(p > 0.5 && p < 1) {
			t.Errorf("%s peaks at %v", name, p)
		}
	}
}

func peak(samples []float32) (level float64) {
	for _, s := range samples {
		level = max(level, math.Abs(float64(s)))
	}
	return level
}

func TestEveryPieceOfMusicIsAudibleAndInRange(t *testing.T) {
	for name := range pieces {
		if p := peak(Music(name).Samples); !(p > 0.5 && p < 1) {
			t.Errorf("%s peaks at %v", name, p)
		}
	}
	if got := pitch("Bb4"); math.Abs(got-466.16) > 0.01 {
		t.Errorf("B flat is %v Hz", got)
	}
}
