package menus

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/input"
	"wilco/levels"
	"wilco/netcode/tick"
)

func TestTheMenusFitAndWorkByTouch(t *testing.T) {
	s := newStage(t)
	s.Menu()
	s.CheckLayout("the menu", false)
	s.Tap("Settings")
	s.CheckLayout("the settings", true)
	s.Tap("Screen shake")
	s.Tap("Keys")
	s.CheckLayout("the keys", true)
	s.Tap("Unit 1")
	s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyJ}})
	s.Tap("Back")
	if file, _ := home.Read("settings.toml"); !strings.Contains(string(file), "shake = false") || !strings.Contains(string(file), `unit_1 = "J"`) {
		t.Errorf("the settings file says:\n%s", file)
	}
	s.Tap("Quick battle")
	s.CheckLayout("the quick battle", false)
	s.Tap("Start")
	s.Tap("Unit 2")
	s.CheckLayout("a battle", false)
	s.Tap("Menu")
	s.CheckLayout("the battle's menu", false)
	if b := s.Current().(*battle.Battle); !b.Snapshot.Paused {
		t.Error("the menu does not pause a solo match")
	}
}

func TestANameIsSavedAsItIsTypedAndATakenKeyIsTold(t *testing.T) {
	s := newStage(t)
	s.Menu()
	s.Tap("Settings")
	s.Tap("Your name")
	s.Step(input.Sample{Text: []rune("Ann ")})
	if s.Step(input.Sample{Text: []rune("Lee")}); stagetest.Must(settings.Open()).Name != "Ann Lee" || !s.UI.Editing() {
		t.Errorf("the file has %q", stagetest.Must(settings.Open()).Name)
	}
	s.Tap("Keys")
	s.Tap("Unit 1")
	if s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyR}}); len(s.Notices()) != 1 || s.Notices()[0] != "R was the key for “Retreat”, which now has 1." {
		t.Errorf("the notices are %v", s.Notices())
	}
}

func TestAMissionThatIsLeftGoesOnFromTheMenu(t *testing.T) {
	s := newStage(t)
	s.Show(NewMissions(s.App, ""))
	s.Tap("Mission 2")
	s.CheckLayout("the missions", false)
	s.Tap("Start")
	left := s.play(25 * tick.Rate).Snapshot.View.Frame
	s.CheckLayout("a mission", false)
	s.Menu()
	s.Tap("Continue")
	s.Step(input.Sample{})
	if b := s.Current().(*battle.Battle); !b.Snapshot.Paused || b.Snapshot.View.Frame < left-tick.Rate || b.Match.Config().Level.Name != "Lights Out" {
		t.Errorf("it was left at frame %d, and goes on from %d", left, b.Snapshot.View.Frame)
	}
}

func TestAQuickBattleRemembersItsChoicesAndANewcomerIsARecruit(t *testing.T) {
	for _, recruit := range []bool{true, false} {
		s := newStage(t)
		chosen := NewQuickBattle(s.App)
		s.Show(chosen)
		for _, widget := range []string{"Map", "Length", "Allies", "Enemies", "Role"} {
			s.Tap(widget)
		}
		if !recruit {
			s.Tap("Recruit")
		}
		s.Tap("Start")
		if s.play(3 * tick.Rate).Snapshot.View.Recruits[0] != recruit {
			t.Errorf("wanted recruit %v", recruit)
		}
		again := NewQuickBattle(shell.New(shell.Options{}))
		if again.maps.Source() != levels.Conquest.Levels()[1] || again.length != sim.Standard || again.allies != bot.Hard || again.enemies != bot.Normal || again.squad != chosen.squad {
			t.Errorf("chose %+v, and it opens on %+v", chosen, again)
		}
	}
}

type stage struct{ *stagetest.Stage }

func newStage(t *testing.T) *stage {
	s := &stage{stagetest.New(t)}
	s.Routes.Menu = func() shell.Screen { return NewMain(&evening.Launcher{}, "") }
	s.Routes.Settings = func() shell.Dialog { return NewSettings(false) }
	return s
}

// play steps the battle that is shown through so many frames.
func (s *stage) play(frames tick.Frame) *battle.Battle {
	s.LastSolo.SetPaused(true)
	for range frames {
		s.LastSolo.Step()
	}
	s.Step(input.Sample{})
	return s.Current().(*battle.Battle)
}

func TestAContinuedMatchIsListedOnceAndDeletedWhole(t *testing.T) {
	s := newStage(t)
	s.Show(NewMissions(s.App, ""))
	for _, button := range []string{"Start", "Continue"} {
		s.Tap(button)
		s.play(25 * tick.Rate)
		s.Menu()
		s.Step(input.Sample{})
		<-s.LastSolo.Done()
	}
	s.Tap("Replays")
	list := s.Current().(*replayList)
	for len(list.entries) < 2 {
		s.Step(input.Sample{})
	}
	s.CheckLayout("the list of replays", false)
	if len(list.paths) != 1 {
		t.Errorf("the list has %v", list.paths)
	}
	whole := stagetest.Must(os.ReadFile(list.paths[0]))
	if err := os.WriteFile(list.paths[0], whole[:len(whole)-1], 0o644); err != nil { // A reload leaves it without its ending.
		t.Fatal(err)
	}
	if s.Tap("Replay"); len(s.Notices()) > 0 {
		t.Errorf("an interrupted match is called %q", s.Notices())
	}
	s.Tap("Back")
	for list = s.Current().(*replayList); len(list.entries) < 2; {
		s.Step(input.Sample{})
	}
	s.Tap("Delete")
	s.CheckLayout("deleting a replay", false)
	if s.Tap("Delete it"); len(replay.List()) > 0 {
		t.Errorf("deleting the match leaves %v", replay.List())
	}
}

func TestInThePseudoLanguage(t *testing.T) {
	stagetest.InPseudoLanguage(t, TestTheMenusFitAndWorkByTouch, TestEveryMapAndMissionFits, TestAThumbSetsUpADuelWithAHandicap, TestAContinuedMatchIsListedOnceAndDeletedWhole)
}

func TestEveryMapAndMissionFits(t *testing.T) {
	s := newStage(t)
	s.Show(NewMissions(s.App, ""))
	for i := range levels.Mission.Levels() {
		s.Tap(fmt.Sprint("Mission ", i+1))
		s.CheckLayout(fmt.Sprint("mission ", i+1), false)
	}
	s.Show(NewQuickBattle(s.App))
	for i := range len(levels.Shipped()) - len(levels.Mission.Levels()) {
		s.Tap("Map")
		s.CheckLayout(fmt.Sprint("map ", i+1), false)
	}
}

func TestAThumbSetsUpADuelWithAHandicap(t *testing.T) {
	s := newStage(t)
	s.Show(NewQuickBattle(s.App))
	s.Tap("All maps")
	s.CheckLayout("the grid of maps", true)
	railyard := stagetest.Must(levels.Load("railyard")).Name
	for _, widget := range []string{words.Authored(railyard, levels.MaxName), "Teams", "Open 2", "Open 3", "Open 5", "Open 6", "Handicap 1"} {
		s.Tap(widget)
	}
	s.CheckLayout("the seats", false)
	if _, closable := s.Widget("Open 4"); closable {
		t.Error("a side's last seat can be closed")
	}
	s.Tap("Back")
	s.Tap("Start")
	b := s.play(tick.Rate)
	if c := b.Match.Config(); c.Level.Name != railyard || c.Setup.Teams() != (sim.Teams{1, 1}) || c.Setup.Handicap[0] != sim.LightHandicap || b.Names[1] != "" {
		t.Errorf("it is %v on %s, with the handicaps %v and the names %q", c.Setup.Teams(), c.Level.Name, c.Setup.Handicap, b.Names)
	}
	s.CheckLayout("a duel", false)
}
