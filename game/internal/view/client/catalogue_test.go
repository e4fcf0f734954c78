package client

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"wilco/assets/sound"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/levels/generator"
)

var update = flag.Bool("update", false, "write the shipped lines into the catalogue")

// shippedLines returns the catalogue's file for the lines of the shipped maps and of the voices. A text is in it once.
func shippedLines() string {
	file := "# The lines of the shipped maps and of the voices. Edit them in the maps and the script, and then run:\n" +
		"#   go test ./game/internal/view/client -run ShippedLines -update\n"
	seen := map[string]bool{"": true}
	add := func(key, text string) {
		if !seen[text] {
			file, seen[text] = file+fmt.Sprintf("%s = %q\n", key, text), true
		}
	}
	for _, name := range append(levels.Shipped(), "training") {
		level, prefix := tutorial.Level(), "map."+name+"."
		if name != "training" {
			level = stagetest.Must(levels.Load(name))
		}
		file += "\n"
		add(prefix+"name", level.Name)
		add(prefix+"about", level.Description)
		for i, line := range level.Plot.Briefing {
			add(fmt.Sprint(prefix, "briefing-", i+1), line)
		}
		for i, flag := range level.Flags {
			add(fmt.Sprint(prefix, "flag-", i+1), flag.Name)
		}
		for i, objective := range level.Plot.Objectives {
			add(fmt.Sprint(prefix, "objective-", i+1), objective.Say)
		}
		for i, wave := range level.Plot.Waves {
			add(fmt.Sprint(prefix, "wave-", i+1), wave.Say)
		}
	}
	file += "\n"
	for _, line := range generator.Lines() {
		add("generated."+keyOf(line), line)
	}
	file += "\n"
	for _, name := range slices.Sorted(maps.Keys(sound.Script())) {
		add("voice."+name, sound.Script()[name])
	}
	return file
}

// keyOf makes a key of a line's first words, so that a translation keeps its key when another line is added.
func keyOf(line string) string {
	const mostWords = 7
	parts := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(parts[:min(len(parts), mostWords)], "-")
}

func TestTheCatalogueHasTheShippedLines(t *testing.T) {
	const path = "../../user/words/catalogue/shipped.en.toml"
	if *update {
		if err := os.WriteFile(path, []byte(shippedLines()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if string(stagetest.Must(os.ReadFile(path))) != shippedLines() {
		t.Error("a map's or a voice's line has changed; run this test again with -update")
	}
}

func TestEveryValueThatIsShownHasItsMessages(t *testing.T) {
	need := func(pattern, name string) {
		for key := range strings.FieldsSeq(strings.ReplaceAll(pattern, "*", name)) {
			if !words.Has(key) {
				t.Error("the catalogue lacks", key)
			}
		}
	}
	for action := range binding.Actions {
		need("action.*", action.String())
	}
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		need("role.*.title role.*.special role.*.hint role.*.prompt role.*.in-sentence task.with.*", role.String())
	}
	for call := range sim.CallCount {
		need("call.* prompt.* order-hint.*", call.String())
	}
	for kind := range bot.PingKinds {
		need("ping.* ping-at.* ping-here.* bot.answer.*", kind.String())
	}
	for kind := range sim.OrderKinds {
		need("order.*", kind.String())
	}
	for level := bot.Easy; level <= bot.Expert; level++ {
		need("difficulty.*", level.String())
	}
	for _, drill := range tutorial.Drills {
		for _, lesson := range drill.Lessons {
			need("*.title *.mouse *.touch", lesson.Key)
		}
	}
	var worded []string
	for reason := range sim.ReasonCount {
		worded = append(worded, radio.ReasonText(reason))
	}
	for weapon := range sim.WeaponCount {
		for cause := range sim.CauseCount {
			killer, brief := radio.ShortCause(sim.Fate{Weapon: weapon, Cause: cause})
			worded = append(worded, killer, brief, radio.FullCause("Ann", sim.Walker, sim.Fate{Weapon: weapon, Cause: cause}).Text)
		}
	}
	for _, text := range worded {
		if isBareKey := strings.Contains(text, ".") && !strings.Contains(text, " "); isBareKey {
			t.Error("the catalogue lacks", text)
		}
	}
}
