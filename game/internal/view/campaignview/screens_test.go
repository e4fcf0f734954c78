package campaignview

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"wilco/assets/art"
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"
	"wilco/netcode/tick"
)

type stage struct{ *stagetest.Stage }

func newStage(t *testing.T) *stage {
	s := &stage{stagetest.New(t)}
	t.Setenv("HOME", t.TempDir()) // It has no Downloads.
	t.Setenv("USERPROFILE", os.Getenv("HOME"))
	s.Routes.Campaign = func() shell.Screen { return New(s.App) }
	s.Foreign = campaign.Names()
	return s
}

// withSample puts the frozen campaign in the player's file, as alter leaves it.
func (s *stage) withSample(alter func(*campaign.Campaign)) {
	book := stagetest.Must(campaign.Parse(stagetest.Must(os.ReadFile("../../play/campaign/testdata/format1.json"))))
	war := book.Present()
	war.Begun = 0
	alter(war)
	stagetest.Must(campaign.File.Update(func(b *campaign.Book) { *b = book }))
	for _, e := range war.Log {
		s.Foreign = append(s.Foreign, strings.Fields(e.Place)...)
	}
	for _, b := range war.Offers() {
		s.Foreign = append(s.Foreign, strings.Fields(b.Level().Name)...)
	}
	s.Show(New(s.App))
}

func present() *campaign.Campaign {
	book := stagetest.Must(campaign.File.Open())
	return book.Present()
}

// play steps the battle that is shown through so many frames, and lets the screen see that.
func (s *stage) play(frames tick.Frame) {
	s.LastSolo.SetPaused(true)
	for range frames {
		s.LastSolo.Step()
	}
	s.Step(input.Sample{})
}

// surrender gives the battle up, and waits for its end screen.
func (s *stage) surrender() {
	for _, widget := range []string{"Menu", "Surrender", "Surrender"} {
		s.Tap(widget)
	}
	for b := s.Current().(*battle.Battle); !b.HasEnded(); {
		s.play(tick.Rate)
	}
	for range 5 {
		s.RunFrame(s.Width, s.Height, 1, func(float64) input.Sample { return input.Sample{} }, time.Second)
	}
}

func TestEveryScreenFits(t *testing.T) {
	checkEveryScreen(t)
	stagetest.InPseudoLanguage(t, checkEveryScreen)
}

func checkEveryScreen(t *testing.T) {
	s := newStage(t)
	s.Show(New(s.App))
	s.CheckLayout("the opening", false)
	s.withSample(func(war *campaign.Campaign) { war.Roster[0].Trait, war.Days = sim.NoTrait, -1 })
	s.CheckLayout("a promotion", false)
	for p, due := present().Promotion(); due; p, due = present().Promotion() {
		s.Tap("Trait: " + p.Traits[0].String())
	}
	s.CheckLayout("a choice of operations", false)
	s.Tap("Place 2")
	s.CheckLayout("the muster", false)
	s.Tap("Back")
	s.Tap("Roster")
	s.CheckLayout("the roster", true)
	s.Tap("Back")
	s.Tap("New")
	s.Tap("Begin")
	s.CheckLayout("a mission on offer", false)
	s.Show(NewCareer(s.App))
	s.CheckLayout("the career", true)
	if s.Tap("Take up campaign 1"); present().Stage() != 10 || present().Roster[0].Trait == sim.NoTrait {
		t.Errorf("the present campaign is %+v", present())
	}
	s.withSample(func(war *campaign.Campaign) { war.Log = append(war.Log, war.Log[:3]...) })
	s.CheckLayout("the end", false)
}

func TestABattleIsContinuedAndCountsOnce(t *testing.T) { stagetest.InPseudoLanguage(t, playABattle) }

func playABattle(t *testing.T) {
	s := newStage(t)
	s.Show(New(s.App))
	for _, widget := range []string{"Hard", "Begin", "Battle 1", "Soldier 6", "Start"} {
		s.Tap(widget)
	}
	if setup := s.LastSolo.Config().Setup; setup.Veterans[3].Name != present().Roster[5].Name || setup.Squads[0][3] != sim.Sniper || setup.Handicap[0] == 0 {
		t.Errorf("the setup is %+v", setup)
	}
	s.play(3 * tick.Rate)
	s.Show(New(s.App))
	s.Tap("Continue")
	if s.LastSolo.Config().Past.Frames < 2*tick.Rate {
		t.Errorf("it goes on from frame %d", s.LastSolo.Config().Past.Frames)
	}
	before := stagetest.Must(home.Read(campaign.File.Name))
	s.surrender()
	s.CheckLayout("the end of a campaign's battle", false)
	counted := func(when string) {
		if war := present(); len(war.Log) != 1 || war.Days != -1 || war.Roster[5].Battles != 1 {
			t.Fatalf("%s, the campaign is %+v", when, war)
		}
	}
	s.Tap("To the map")
	counted("after the battle")

	<-s.LastSolo.Done()
	r := stagetest.Must(replay.Open(replay.List()[0]))
	battle.Resume(s.App, r, tick.Rate, false)
	s.surrender()
	counted("after taking command in its replay")

	if err := home.Write(campaign.File.Name, before); err != nil {
		t.Fatal(err)
	}
	s.Show(New(s.App))
	s.Tap("Battle 2")
	counted("after the game stopped before saving the result")
}

func TestOnePressSavesProgressAndOneMergesIt(t *testing.T) {
	s := newStage(t)
	s.withSample(func(*campaign.Campaign) {})
	stagetest.Must(career.File.Update(func(c *career.Career) { c.Note(1, career.Won) }))
	s.Show(NewCareer(s.App))
	s.Tap("Save to a file")
	home.Remove(campaign.File.Name)
	home.Remove(career.File.Name)
	s.Show(NewCareer(s.App))
	s.Tap("Merge a file")
	for len(s.Notices()) < 2 {
		s.Step(input.Sample{})
	}
	if shown := s.Current().(*careerScreen); shown.Wins != 1 || len(shown.Fallen) != 9 || present().Stage() != 10 {
		t.Errorf("it says %v, and shows %+v", s.Notices(), shown.Summary)
	}
}

func TestADamagedCampaignIsNamedOnTheScreen(t *testing.T) {
	s := newStage(t)
	if err := home.Write(campaign.File.Name, []byte(`{"version": 1, "campaigns": [{"se`)); err != nil {
		t.Fatal(err)
	}
	if told := New(s.App).(*border).trouble; !strings.Contains(told, "campaign-damaged.json") {
		t.Errorf("it says %q", told)
	}
}

func TestEveryStageHasItsStoryItsPlacesAndItsWords(t *testing.T) {
	var keys []string
	for stage := range campaign.Stages {
		for _, won := range []bool{true, false} {
			keys = append(keys, storyKey(&campaign.Campaign{Log: slices.Repeat([]campaign.Entry{{Won: won}}, stage+1)}))
		}
		places := 2
		if name := campaign.MissionAt(stage); name != "" {
			keys, places = append(keys, "place."+name), 1
		}
		if len(art.BorderSites[stage]) != places {
			t.Errorf("stage %d has %d places on the map", stage, len(art.BorderSites[stage]))
		}
	}
	for trait := sim.NoTrait + 1; trait < sim.TraitCount; trait++ {
		keys = append(keys, "trait."+trait.String()+".title", "trait."+trait.String()+".hint")
	}
	for reward := campaign.NoReward + 1; reward < campaign.RewardCount; reward++ {
		keys = append(keys, "reward."+reward.String())
	}
	for _, key := range keys {
		if !words.Has(key) {
			t.Error("the catalogue lacks", key)
		}
	}
}

// Otherwise a soldier whom the roster has buried could turn up in a single mission, or in his own place.
func TestNoOrdinarySoldierHasANameOfTheRoster(t *testing.T) {
	for life := range 256 {
		for id := range sim.UnitID(sim.Units) {
			if name := radio.Name(id, uint8(life)); slices.Contains(rosterNames, name) {
				t.Fatal("both have", name)
			}
		}
	}
}

var rosterNames = campaign.Names()
