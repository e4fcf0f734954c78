package campaign

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels/generator"
)

func sample(t testing.TB) []byte {
	content, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheFirstFormatOpens(t *testing.T) {
	book, err := Parse(sample(t))
	if err != nil {
		t.Fatal(err)
	}
	c := book.Present()
	first, operation := Soldier{Name: "Arkin", Role: sim.Rifleman, Deeds: 35, Trait: sim.Steady, Battles: 5, Wounds: 3}, c.Log[8]
	if c.Stage() != 10 || c.Difficulty != Normal || c.Roster[0] != first || !c.Roster[1].Wounded || len(c.Fallen) != 9 || c.Fallen[0].FellIn != 3 {
		t.Errorf("it has %+v", c)
	}
	if operation.Won || operation.Operation.Operation != generator.BreakOut || operation.Choice != 0 || c.Log[7].Medal != sim.Gold || c.Begun != c.SeedOf(c.Offers()[1]) {
		t.Errorf("its log has %+v, and %d is begun", c.Log, c.Begun)
	}
}

func TestAnImpossibleFileIsRefusedWithItsCause(t *testing.T) {
	for _, edit := range [][3]string{
		{`"version": 1`, `"version": 2`, "later version"}, {`"version": 1,`, ``, "version"}, {`"normal"`, `"brutal"`, "brutal"},
		{`"days": 0`, `"days": 900`, "days"}, {`"Gorse"`, `"Arkin"`, "two of its roster"}, {`"Arkin"`, `"<b>"`, "letters"},
		{`"fell_in": 3`, `"fell_in": 30`, "fallen in"}, {`"rifleman"`, `"walker"`, "role"}, {`"medal": 3`, `"medal": 9`, "medal"}, {`"days"`, `"dais"`, "dais"},
	} {
		if _, err := Parse(bytes.Replace(sample(t), []byte(edit[0]), []byte(edit[1]), 1)); err == nil || !strings.Contains(err.Error(), edit[2]) {
			t.Errorf("with %s: %v", edit[1], err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, content []byte) {
		book, err := Parse(content)
		if err != nil {
			return
		}
		for _, c := range book.Campaigns {
			if _, _ = c.Promotion(); c.IsOver() {
				continue
			}
			setup := c.Setup(c.Offers()[0], plain, c.Suggest(plain))
			if setup.Validate() != nil || !c.Conclude(result(&c, 1, len(content)%2 == 0, sim.Killed, sim.Wounded)) || c.Validate() != nil {
				t.Errorf("it has no way on: %v, %v", setup.Validate(), c.Validate())
			}
		}
	})
}

func TestMergingLosesNoBattleAndMayBeDoneTwice(t *testing.T) {
	early, later, otherWay, other := after(1, 2, true), after(1, 5, true), after(1, 3, false), after(2, 1, true)
	for name, test := range map[string]struct{ own, theirs, want []Campaign }{
		"into nothing":      {nil, []Campaign{other, early}, []Campaign{other, early}},
		"further on":        {[]Campaign{early, other}, []Campaign{later}, []Campaign{other, later}},
		"behind":            {[]Campaign{later, other}, []Campaign{early}, []Campaign{later, other}},
		"two ways":          {[]Campaign{later}, []Campaign{otherWay}, []Campaign{later, otherWay}},
		"only an older one": {[]Campaign{later}, []Campaign{other, early}, []Campaign{other, later}},
		"not yet played":    {[]Campaign{later}, []Campaign{New(3, Hard)}, []Campaign{later}},
		"over one unplayed": {[]Campaign{New(3, Hard)}, []Campaign{later}, []Campaign{later}},
	} {
		book := Book{FormatVersion, slices.Clone(test.own)}
		for range 2 {
			book.Merge(Book{FormatVersion, test.theirs})
			if !slices.EqualFunc(book.Campaigns, test.want, func(a, b Campaign) bool { return a.continues(&b) && b.continues(&a) }) {
				t.Errorf("%s: it has %+v", name, book.Campaigns)
			}
		}
	}
}

func TestAResultFindsACampaignThatWasSetAside(t *testing.T) {
	var book Book
	first := New(1, Normal)
	book.Add(first)
	begun := book.Begin(first.Setup(first.Offers()[0], plain, first.Suggest(plain)))
	book.Add(New(2, Normal))
	if r := result(&first, 0, true); !begun || !book.Conclude(r) || book.Conclude(r) || book.Present().Seed != 1 || book.Present().Begun != 0 {
		t.Errorf("the book has %+v", book)
	}
}
