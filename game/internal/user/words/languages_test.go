package words

import (
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/feature/plural"
)

func TestEachTranslationHasEveryMessageWithItsArgumentsAndPluralForms(t *testing.T) {
	const enough = 200 // Every form of these languages is chosen by some number below this.
	for tag, script := range map[string]*unicode.RangeTable{"ru": unicode.Cyrillic, "zh": unicode.Han} {
		l, needed := load(tag), map[plural.Form]bool{}
		for n := range enough {
			needed[plural.Cardinal.MatchPlural(l.tag, n, 0, 0, 0, 0)] = true
		}
		for _, m := range l.messages {
			if err := check(m); err != nil {
				t.Errorf("%s: %v", tag, err)
			}
		}
		for key, original := range english().messages {
			m := l.messages[key]
			if m == nil {
				t.Errorf("%s lacks %s", tag, key)
				continue
			}
			isPlural := original.One+m.One+m.Few+m.Many != ""
			for form, text := range map[plural.Form]string{plural.One: m.One, plural.Few: m.Few, plural.Many: m.Many} {
				if isPlural && needed[form] != (text != "") {
					t.Errorf("%s: %s has the wrong plural forms", tag, key)
				}
			}
			isSentence := len(strings.Fields(argumentPlace.ReplaceAllString(original.Other, ""))) > 3
			if isSentence && !strings.ContainsFunc(m.Other, func(r rune) bool { return unicode.Is(script, r) }) {
				t.Errorf("%s: %s is not translated", tag, key)
			}
		}
	}
}

func TestALanguageIsKnownAsAnySystemWritesIt(t *testing.T) {
	defer Use()
	for wanted, tag := range map[string]string{"ru_RU.UTF-8": "ru", "zh-Hans-CN": "zh", "de,RU": "ru", "auto,en-GB,ru": "en", ",xx": "en", "rue": "en"} {
		if Use(strings.Split(wanted, ",")...); InUse() != tag {
			t.Errorf("%q gives %s", wanted, InUse())
		}
	}
	Use("ru")
	for count, want := range map[int]string{1: "1 кадр", 3: "3 кадра", 11: "11 кадров", 21: "21 кадр"} {
		if got := Text("unit.frames", "count", count); got != want {
			t.Errorf("%d is %q", count, got)
		}
	}
}

func forgetAdditions() {
	clear(additions)
	clear(loaded)
	Use()
}

func TestAUsersFileCorrectsALanguageOrAddsOne(t *testing.T) {
	defer forgetAdditions()
	for name, content := range map[string]string{"mine.ru.toml": `common.back = "Обратно"`, "Mine.DE.toml": "\ufeffcommon.back = \"Zurück\"\r\n"} {
		if err := Add(name, []byte(content)); err != nil {
			t.Error(err)
		}
	}
	for tag, want := range map[string]string{"ru": "Обратно Остаться", "de_AT": "Zurück Stay"} {
		if Use(tag); Text("common.back")+" "+Text("common.stay") != want {
			t.Errorf("%s has %s and %s", tag, Text("common.back"), Text("common.stay"))
		}
	}
}

func FuzzAUsersFile(f *testing.F) {
	for content, want := range map[string]string{
		"\ncommon.back = Zurück":          "line 2",
		`common.bak = "x"`:                `"common.bak" means nothing`,
		`queue.short = "Platz {{.plaz}}"`: `must have ["place"]`,
		`unit.frames.one = "ein Bild"`:    `needs the form "other"`,
		"common.back = \"Zur\xfcck\"":     "not UTF-8",
	} {
		if err := Add("a.de.toml", []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			f.Errorf("%q: %v", content, err)
		}
		f.Add([]byte(content))
	}
	if err := Add("german.toml", nil); err == nil {
		f.Error("a file of no language is taken")
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		defer forgetAdditions()
		_ = Add("a.de.toml", content) // Most inputs are refused.
		if Use("de"); Text("common.back") == "" {
			t.Error("a message is lost")
		}
	})
}
