package medals

import (
	"os"
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/levels"
)

func TestOnlyTheBestIsKept(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	for i, medal := range []sim.Medal{sim.Bronze, sim.Gold, sim.Silver} {
		_, one := Award("raid", medal, 0)
		if _, other := Award("abbey", sim.NoMedal, 900-i); one != nil || other != nil {
			t.Fatal(one, other)
		}
	}
	if c, err := Open(); err != nil || c.Medals["raid"] != sim.Gold || c.Scores["abbey"] != 900 {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestAnEditedFileIsReadAndADamagedOneKept(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	if c, err := Parse([]byte("\ufeff{\"Medals\":\r\n{\"Raid \": \"GOLD\"}}\r\n")); err != nil || c.Medals["raid"] != sim.Gold {
		t.Errorf("%+v, %v", c, err)
	}
	const damaged = `{"medals": {"raid": "platinum"}}`
	if err := home.Write(fileName, []byte(damaged)); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(); err == nil || !strings.Contains(err.Error(), "platinum") {
		t.Errorf("opening gives %v", err)
	}
	_, err := Award("patrol", sim.Bronze, 0)
	if kept, _ := home.Read("medals-damaged.json"); err != nil || string(kept) != damaged {
		t.Errorf("%q is kept; %v", kept, err)
	}
}

func TestAChangedMissionIsAnother(t *testing.T) {
	level, _ := levels.Load("raid")
	easier := *level
	easier.Plot.ParSeconds++
	if Key(level) != "raid" || Key(&easier) != easier.Fingerprint() {
		t.Errorf("the keys are %q and %q", Key(level), Key(&easier))
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"medals": {"raid": "gold"}, "scores": {"abbey": 1200}}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		c, _ := Parse(content)
		for key, medal := range c.Medals {
			if medal > sim.Gold {
				t.Errorf("%q has medal %d", key, medal)
			}
		}
	})
}

func TestTheMedalsOfTheSecondReleaseOpen(t *testing.T) {
	content, _ := os.ReadFile("testdata/format1.json")
	won, err := Parse(content)
	if err != nil || won.Medals["raid"] != sim.Gold || won.Medals["patrol"] != sim.Bronze || won.Scores["abbey"] != 1200 {
		t.Errorf("%+v: %v", won, err)
	}
}
