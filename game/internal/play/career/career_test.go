package career

import (
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/stored"
)

func read(t testing.TB, path string) []byte {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheFirstFormatOpens(t *testing.T) {
	c, err := Parse(read(t, "testdata/format1.json"))
	if want := map[uint64]Outcome{12: Begun, 327682: Played, math.MaxUint64: Won}; err != nil || !maps.Equal(c.Matches, want) {
		t.Errorf("%+v, %v", c, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(read(f, "testdata/format1.json"))
	f.Add([]byte(`{"version": 1, "matches": {"1": null}}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		if c, err := Parse(content); err == nil {
			c.Note(1, Won)
			if again, err := Parse(stored.Encode(c)); err != nil || !maps.Equal(again.Matches, c.Matches) {
				t.Errorf("%+v comes back as %+v, %v", c, again, err)
			}
		}
	})
}

func TestASummaryCountsEachMatchMedalAndDeathOnce(t *testing.T) {
	c, _ := Parse(read(t, "testdata/format1.json"))
	c.Merge(c)
	c.Note(math.MaxUint64, Played)
	book, _ := campaign.Parse(read(t, "../campaign/testdata/format1.json"))
	otherWay := *book.Present()
	otherWay.Log = append(slices.Clone(otherWay.Log), campaign.Entry{Won: true, Medal: sim.Gold})
	book.Campaigns = append(book.Campaigns, otherWay)
	s := c.Summarise(medals.Records{Medals: map[string]sim.Medal{"raid": sim.Gold}}, book)
	if s.Matches != 2 || s.Wins != 1 || s.Medals[sim.Gold] != 3 || len(s.Fallen) != 9 || s.Fallen[0].Place != "Rearguard" || s.Best.Name != "Salter" {
		t.Errorf("%+v", s)
	}
}
