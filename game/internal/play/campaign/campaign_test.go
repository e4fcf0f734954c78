package campaign

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/stored"
	"wilco/levels"
)

// plain stands in for an operation's map, which gives no squad either.
var plain = &levels.Level{}

// result returns that of a battle on offer, in which the first who go meet some conditions, and each does a deed.
func result(c *Campaign, choice int, won bool, conditions ...sim.Condition) Result {
	offers := c.Offers()
	setup := c.Setup(offers[choice%len(offers)], plain, c.Suggest(plain))
	r := Result{Seed: setup.Seed, Veterans: setup.Veterans, Place: "Somewhere", Won: won, Frames: 9000}
	for slot, v := range setup.Veterans {
		if r.Services[slot].Merit = v.Merit + 1; slot < len(conditions) {
			r.Services[slot].Condition = conditions[slot]
		}
	}
	return r
}

// after returns a campaign after so many battles, all won or all lost.
func after(seed uint32, battles int, won bool) Campaign {
	c := New(seed, Normal)
	for range battles {
		c.Conclude(result(&c, 0, won))
	}
	return c
}

func TestTheWoundedSitOneBattleOutAndTheDeadAreReplaced(t *testing.T) {
	c := New(1, Normal)
	r := result(&c, 0, true, sim.Wounded, sim.Killed)
	hurt, dead, whole := c.find(r.Veterans[0].Name), c.find(r.Veterans[1].Name), c.find(r.Veterans[2].Name)
	role := c.Roster[dead].Role
	if !c.Conclude(r) || c.Conclude(r) {
		t.Fatal("the result does not count exactly once")
	}
	if want := (Soldier{Name: r.Veterans[1].Name, Role: role, Deeds: 1, Battles: 1, FellIn: 1}); !slices.Equal(c.Fallen, []Soldier{want}) {
		t.Errorf("the fallen are %+v", c.Fallen)
	}
	if green := c.Roster[dead]; green != (Soldier{Name: green.Name, Role: role}) || green.Name == r.Veterans[1].Name {
		t.Errorf("his replacement is %+v", green)
	}
	if slices.Contains(c.Suggest(plain), hurt) || c.Roster[whole].Deeds != 1 {
		t.Errorf("the roster is %+v", c.Roster)
	}
	if c.Conclude(result(&c, 0, true)); c.Roster[hurt].Wounded || c.Roster[hurt].Wounds != 1 || c.Roster[hurt].Battles != 1 {
		t.Errorf("a battle later he is %+v", c.Roster[hurt])
	}
}

func TestTheResultOfAnotherMatchDoesNotCount(t *testing.T) {
	c, other := New(1, Normal), New(2, Normal)
	strangers, nobody := result(&c, 0, true), result(&c, 0, true)
	strangers.Veterans[0].Name, nobody.Veterans = "Stranger", sim.Veterans{}
	for _, r := range []Result{result(&other, 0, true), strangers, nobody} {
		if c.Conclude(r) {
			t.Errorf("%+v counts", r)
		}
	}
}

func TestDefeatsMakeTheLastBattleHarderAndDaysGiveMoreTries(t *testing.T) {
	late := after(1, Stages-1, false)
	if late.IsOver() || late.Setup(late.Offers()[0], plain, late.Suggest(plain)).Handicap[0] != difficulties[Normal].dugIn+mostLateness {
		t.Errorf("after %d defeats: %+v", Stages-1, late)
	}
	if late.Conclude(result(&late, 0, true)); !late.IsWon() || late.Offers() != nil {
		t.Error("winning the last battle does not win the campaign")
	}
	early := after(1, Stages-1, true)
	early.Days = 2
	tries := 0
	for ; !early.IsOver(); tries++ {
		early.Conclude(result(&early, 0, false))
	}
	if tries != 3 || early.IsWon() {
		t.Errorf("two days in hand give %d tries", tries)
	}
}

func TestEachRewardIsPaidOnlyForAWin(t *testing.T) {
	paid := map[Reward]bool{}
	for seed := range uint32(16) {
		for _, won := range []bool{true, false} {
			c := after(seed, 1, true)
			choice := int(seed % 2)
			reward, going := c.Offers()[choice].Reward, c.Suggest(plain)
			behind := slices.IndexFunc(c.Roster, func(s Soldier) bool { return !slices.Contains(going, c.find(s.Name)) })
			c.Conclude(result(&c, choice, won))
			next := c.Setup(c.Offers()[0], plain, c.Suggest(plain))
			for each, got := range map[Reward]bool{
				Supplies: next.Supplied, Training: c.Roster[behind].Deeds == TrainingDeeds, Day: c.Days == 1, Intelligence: next.Handicap[sim.Seats-1] > 0,
			} {
				if paid[each] = paid[each] || got; got != (won && each == reward) {
					t.Errorf("the reward is %v and won is %v, yet %v is paid: %v", reward, won, each, got)
				}
			}
		}
	}
	for reward := NoReward + 1; reward < RewardCount; reward++ {
		if !paid[reward] {
			t.Errorf("%v was never offered", reward)
		}
	}
}

func TestAVeteranGainsOneOfTwoTraitsOnce(t *testing.T) {
	c := New(1, Normal)
	c.Roster[3].Deeds = 7
	p, due := c.Promotion()
	for trait := range sim.TraitCount {
		if !slices.Contains(p.Traits[:], trait) {
			c.Promote(p.Soldier.Name, trait)
		}
	}
	c.Promote(p.Soldier.Name, p.Traits[1])
	c.Promote(p.Soldier.Name, p.Traits[0])
	if _, again := c.Promotion(); !due || again || p.Traits[0] == p.Traits[1] || c.Roster[3].Trait != p.Traits[1] {
		t.Errorf("he was offered %v, and is %+v", p.Traits, c.Roster[3])
	}
}

func TestAWalkerThatAMissionGivesTakesOnePlace(t *testing.T) {
	c, level := New(1, Normal), Battle{Mission: "bridge"}.Level()
	setup := c.Setup(c.Offers()[0], level, c.Suggest(level))
	if given, _ := sim.GivenSquad(level); setup.Squads[0] != given || setup.Veterans[4] != (sim.Veteran{}) || setup.Veterans[3].Name == "" {
		t.Errorf("the squad is %v, with %v", setup.Squads[0], setup.Veterans)
	}
}

func TestWhateverHappensACampaignCanBeSavedAndComesToAnEnd(t *testing.T) {
	for seed := range uint32(60) {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		c := New(seed, Difficulty(seed)%DifficultyCount)
		for !c.IsOver() {
			// Some runs win all but the last battle, some lose every man, and the rest are mixed.
			won, fate := c.Stage() < Stages-1 && (seed%4 == 0 || dice.IntN(2) == 0), func() sim.Condition { return max(sim.Condition(dice.IntN(3)), sim.Condition(seed%3)) }
			r := result(&c, int(seed/4)+dice.IntN(1+int(seed%2)), won, fate(), fate(), fate(), fate(), fate())
			if setup := c.Setup(c.Offers()[0], plain, c.Suggest(plain)); setup.Validate() != nil || !c.Conclude(r) || c.Validate() != nil {
				t.Fatalf("seed %d, battle %d: %v, %v", seed, len(c.Log), setup.Validate(), c.Validate())
			}
		}
		book := Book{FormatVersion, []Campaign{c}}
		if read, err := Parse(stored.Encode(book)); err != nil || !reflect.DeepEqual(read, book) {
			t.Fatalf("seed %d comes back as %+v, %v", seed, read, err)
		}
	}
}
