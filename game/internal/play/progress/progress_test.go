package progress

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
)

func sample(t testing.TB) []byte {
	content, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// mergeInto merges a file into a new home folder, after prepare has filled that, and returns the settings.
func mergeInto(t *testing.T, content []byte, prepare func(*settings.Settings)) settings.Settings {
	t.Setenv("WILCO_HOME", t.TempDir())
	chosen := settings.Default()
	prepare(&chosen)
	p, err := Parse(content)
	if err == nil {
		err = p.Merge(&chosen)
	}
	if err != nil {
		t.Fatal(err)
	}
	return chosen
}

func TestTheFirstFormatMergesAndTakesNothingAway(t *testing.T) {
	chosen := mergeInto(t, sample(t), func(s *settings.Settings) {
		s.Volume, s.Matches, s.Scale = 10, 2, 125
		_, _ = medals.Award("patrol", sim.Gold, 0)
		_, _ = career.File.Update(func(c *career.Career) { c.Note(99, career.Won) })
	})
	won, _ := medals.Open()
	book, _ := campaign.File.Open()
	played, _ := career.File.Open()
	if won.Medals["patrol"] != sim.Gold || won.Medals["raid"] != sim.Gold || won.Scores["abbey"] != 1200 || book.Present().Stage() != 10 || len(played.Matches) != 4 {
		t.Errorf("the medals are %+v, the campaigns %+v and the career %+v", won, book, played)
	}
	if chosen.Name != "Ann" || chosen.Volume != 10 || chosen.Music != 20 || chosen.Matches != 7 || chosen.Scale != 125 || chosen.Keys[0] != "J" {
		t.Errorf("the settings are %+v", chosen)
	}
}

func TestAFileComesThroughAnotherDeviceUnchanged(t *testing.T) {
	first, _ := Export(mergeInto(t, sample(t), func(*settings.Settings) {}))
	if second, err := Export(mergeInto(t, first, func(*settings.Settings) {})); err != nil || !bytes.Equal(first, second) {
		t.Errorf("%s became %s; %v", first, second, err)
	}
}

func TestKeysThatWouldClashAndTheServerAreNotMerged(t *testing.T) {
	theirs := settings.Default()
	theirs.Keys.Bind(0, "J")
	content, _ := Export(theirs)
	content = bytes.Replace(content, []byte(`server = \"\"`), []byte(`server = \"wilco.example\"`), 1)
	chosen := mergeInto(t, content, func(s *settings.Settings) { s.Keys.Bind(1, "J") })
	if !bytes.Contains(content, []byte("wilco.example")) || chosen.Keys[1] != "J" || chosen.Keys[0] == "J" || chosen.Server != "" {
		t.Errorf("the settings are %+v", chosen)
	}
}

func TestAFileWithOneBadPartIsRefusedWhole(t *testing.T) {
	for _, edit := range [][3]string{
		{`"gold"`, `"tin"`, "medals"}, {`"Arkin"`, `"Gorse"`, "campaign"}, {`"begun",`, `"bygone",`, "career"}, {`volume = 80`, `volume = 800`, "settings"},
		{`"version": 1`, `"version": 2`, "later version"}, {`"career"`, `"careers"`, "careers"}, {`"days"`, `"dais"`, "line 19:"},
	} {
		if _, err := Parse(bytes.Replace(sample(t), []byte(edit[0]), []byte(edit[1]), 1)); err == nil || !strings.Contains(err.Error(), edit[2]) {
			t.Errorf("with %s: %v", edit[1], err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, content []byte) {
		p, err := Parse(content)
		if err != nil {
			return
		}
		book := campaign.File.Empty()
		book.Merge(p.book)
		if _, err := settings.Default().Merged(p.settings); err != nil || book.Validate() != nil {
			t.Errorf("it was accepted, and cannot be merged: %v, %v", err, book.Validate())
		}
	})
}
