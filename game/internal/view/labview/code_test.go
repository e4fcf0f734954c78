package labview

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func TestTheSlideOfCodeIsTheRealCode(t *testing.T) {
	source, err := os.ReadFile("../../../../netcode/rollback.go")
	if err != nil {
		t.Fatal(err)
	}
	pattern := ""
	for _, line := range rollbackCode {
		if line.text == elision {
			pattern += `(?:.*\n)+?`
		} else {
			pattern += `\n?` + regexp.QuoteMeta(line.text) + `\n`
		}
	}
	if !regexp.MustCompile(pattern).MatchString(strings.ReplaceAll(string(source), "\r", "")) {
		t.Error("netcode/rollback.go has changed; bring rollbackCode up to date")
	}
}

func TestEveryStageOfAFilmLightsALine(t *testing.T) {
	for stage := range filmStage(len(filmStages)) {
		p := filmPlayer{stage: stage, age: filmStages[stage].seconds}
		if line := rollbackCode[p.litLine()]; line.text == elision {
			t.Errorf("stage %d lights no code", stage)
		}
	}
}

// codeWords are those of the slide of code, which are the same in every language.
func codeWords() (found []string) {
	for _, line := range rollbackCode {
		found = append(found, strings.FieldsFunc(line.text, func(r rune) bool { return !unicode.IsLetter(r) })...)
	}
	return found
}
