//go:build !js

package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wilco/levels"
)

func TestLevelCheckNamesEachMistakeInAnEditedMission(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	const firstProperty, lastObject = "<properties>", "</objectgroup>"
	objective := func(properties ...string) string {
		text := `<object id="90" type="objective" x="300" y="40"><properties>`
		for i := 0; i < len(properties); i += 2 {
			text += `<property name="` + properties[i] + `" value="` + properties[i+1] + `"/>`
		}
		return text + "</properties></object>"
	}
	beside := map[string]string{
		"wave.tx":         `<template><object type="wave"><properties><property name="squad" value="medic"/><property name="dutty" value="hunt"/></properties></object></template>`,
		"a.tiled-project": `{"propertyTypes":[{"name":"wave","members":[{"name":"after","value":5}]}]}`,
	}
	for want, edit := range map[string][]string{
		`the property "par_time" of the map is ignored`: {firstProperty, firstProperty + `<property name="par_time" value="60"/>`},
		"is a playable mission":                         {firstProperty, firstProperty + `<property name="tickets" value="5.0"/>`},
		`the property "team" of layer`:                  {lastObject, `<properties><property name="team" value="blue"/></properties>` + lastObject},
		`the property "dutty" of the template`:          {lastObject, `<object id="90" template="wave.tx" x="300" y="40"/>` + lastObject},
		`gives each wave the default after = "5"`:       {lastObject, lastObject},
		"objectives; keep at most 8":                    {lastObject, strings.Repeat(objective(), levels.MaxFlags) + lastObject},
		"it is not UTF-8":                               {lastObject, "<!-- \x8aimon -->" + lastObject},
		"the squad has no sniper to bring": {
			firstProperty, firstProperty + `<property name="squad" value="medic"/>`, lastObject, objective("goal", "bring", "role", "sniper") + lastObject,
		},
		"outlast its clock": {
			lastObject, objective("goal", "hold") + `<object id="91" type="wave" x="300" y="300"><properties><property name="squad" value="medic"/><property name="round" value="30"/></properties></object>` + lastObject,
		},
	} {
		file, err := levels.Mission.WriteStarter(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		content, _ := os.ReadFile(file)
		beside[filepath.Base(file)] = string(content)
		for i := 0; i < len(edit); i += 2 {
			beside[filepath.Base(file)] = strings.Replace(beside[filepath.Base(file)], edit[i], edit[i+1], 1)
		}
		for name, text := range beside {
			if err := os.WriteFile(filepath.Join(filepath.Dir(file), name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		var printed strings.Builder
		if (&console{&printed, &printed}).run([]string{"level", "check", file}); !strings.Contains(printed.String(), want) {
			t.Errorf("want %q, got %s", want, printed.String())
		}
	}
}
