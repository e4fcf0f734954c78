package words

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

func TestAMessageTakesItsArgumentsAndItsPluralForm(t *testing.T) {
	for p, want := range map[phrase.Phrase]string{
		phrase.New("unit.frames", "count", 1):            "1 frame",
		phrase.New("unit.frames", "count", 2):            "2 frames",
		phrase.New("unit.frames", "count", "{{.x}}\x1b"): "{{.x}} frames",
		"no.such-key?name=Ann":                           "no.such-key",
	} {
		if got := Of(p); got != want {
			t.Errorf("%s is %q", p, got)
		}
	}
}

func TestAnErrorIsEnglishForTheTerminalAndTranslatedForThePlayer(t *testing.T) {
	Use(Pseudo)
	defer Use("")
	err := fmt.Errorf("wrapped: %w", NewError("unit.frames", "count", 2))
	if err.Error() != "wrapped: 2 frames" || OfError(err) != Text("unit.frames", "count", 2) || strings.Contains(OfError(err), "frames") {
		t.Errorf("the terminal gets %q, and the player %q", err, OfError(err))
	}
	if got := OfError(errors.New("disk\nfull")); got != "disk full" {
		t.Errorf("the system's error is %q", got)
	}
}

func TestThePseudoLanguageIsAThirdLongerAndHasNoEnglishLetters(t *testing.T) {
	const text = "The quick brown fox jumps over the lazy dog, {{.name}}"
	got := stretch(text)
	rest, kept := strings.CutSuffix(got, "{{.name}}")
	if !kept || strings.ContainsFunc(rest, func(r rune) bool { return r >= 'A' && r <= 'z' }) || utf8.RuneCountInString(rest) < 59 {
		t.Error(got)
	}
}

func FuzzAPhraseFromTheNetworkIsSafeToShow(f *testing.F) {
	f.Add("unit.frames?count=%1b[2J%e2%80%ae")
	f.Add("\x00?%")
	f.Fuzz(func(t *testing.T, p string) {
		if text := Of(phrase.Phrase(p)); strings.Join(strings.Fields(text), "") != strings.Join(strings.Fields(plain.Text(text, len(text))), "") {
			t.Errorf("%q is shown as %q", p, text)
		}
	})
}

func BenchmarkText(b *testing.B) {
	for b.Loop() {
		Text("unit.frames", "count", 2)
	}
}

func TestNoSpaceFollowsAChineseStop(t *testing.T) {
	if spaced, unspaced := Then("Go.", "Now."), Then("走。", "快。"); spaced != "Go. Now." || unspaced != "走。快。" {
		t.Errorf("got %q and %q", spaced, unspaced)
	}
}
