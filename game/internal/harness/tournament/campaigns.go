package tournament

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// Campaigns are whole campaigns that one bot plays. It sends the suggested squad, and chooses operations and traits at random.
type Campaigns struct {
	Count      int
	Seed       uint32 // The first has this seed.
	Difficulty campaign.Difficulty
	Bot        bot.Difficulty
	Entrant    Entrant // Unless it is a bot, it plays in the bot's place.
	// Green takes every soldier's record and trait away before each battle, as if no veteran were ever kept alive.
	Green bool
	// Record is the folder to which each battle's replay is written, unless it is empty.
	Record string
}

// Play plays them, so many at a time. It fails if a campaign cannot be saved or has no way on.
func (cs Campaigns) Play(ctx context.Context, workers int) (CampaignSummary, error) {
	played := make([]campaign.Campaign, cs.Count)
	err := inParallel(ctx, cs.Count, workers, func(i int) (err error) {
		played[i] = campaign.New(cs.Seed+uint32(i), cs.Difficulty)
		for c := &played[i]; !c.IsOver() && err == nil && ctx.Err() == nil; {
			if err = cs.fight(ctx, c); err != nil {
				err = fmt.Errorf("campaign %d has no way on after %d battles: %w", c.Seed, len(c.Log), err)
			}
		}
		return err
	})
	if err != nil {
		return CampaignSummary{}, err
	}
	return summariseCampaigns(played), nil
}

// fight plays a campaign's next battle.
func (cs Campaigns) fight(ctx context.Context, c *campaign.Campaign) error {
	dice := rand.New(rand.NewPCG(uint64(c.Seed), uint64(len(c.Log))))
	offers := c.Offers()
	battle := offers[dice.IntN(len(offers))]
	for i := 0; cs.Green && i < len(c.Roster); i++ {
		s := &c.Roster[i]
		*s = campaign.Soldier{Name: s.Name, Role: s.Role, Wounded: s.Wounded}
	}
	for p, due := c.Promotion(); due; p, due = c.Promotion() {
		c.Promote(p.Soldier.Name, p.Traits[dice.IntN(len(p.Traits))])
	}
	level := battle.Level()
	setup := c.Setup(battle, level, c.Suggest(level))
	clear(setup.Squads[sim.VeteranSeat+1:])
	f := Fixture{Level: level, Seed: setup.Seed, Sides: [2]bot.Difficulty{cs.Bot, cs.Bot}, Given: &setup, Record: cs.Record}
	f.Entrants[sim.VeteranSeat] = cs.Entrant
	result, err := f.Play(ctx)
	if err != nil {
		return err
	}
	if !c.Conclude(result.ForCampaign) {
		return fmt.Errorf("the result of %s does not count", level.Name)
	}
	return c.Validate()
}

// A CampaignSummary is how some campaigns went. Its shares are from 0 to 1, and its other figures are means for a campaign.
type CampaignSummary struct {
	Campaigns       int     `json:"campaigns"`
	Won             float64 `json:"won"`
	Battles         float64 `json:"battles"`
	BattlesWon      float64 `json:"battles_won"`
	Fallen          float64 `json:"fallen"`
	Veterans        float64 `json:"veterans"` // So many of the roster have a trait at the end.
	MedianMinutes   float64 `json:"median_minutes"`
	ShortestMinutes float64 `json:"shortest_minutes"`
	// ByBattle has each mission, and each kind of operation at each threat.
	ByBattle []BattleRecord `json:"by_battle"`
}

// A BattleRecord is how one kind of battle went.
type BattleRecord struct {
	Name    string  `json:"name"`
	Fought  int     `json:"fought"`
	Won     float64 `json:"won"`
	Minutes float64 `json:"minutes"`
}

func minutesOf(frames tick.Frame) float64 { return float64(frames) / (60 * tick.Rate) }

func summariseCampaigns(played []campaign.Campaign) CampaignSummary {
	s, each := CampaignSummary{Campaigns: len(played)}, 1/float64(len(played))
	var minutes []float64
	battles := map[string][]campaign.Entry{}
	for _, c := range played {
		if c.IsWon() {
			s.Won += each
		}
		s.Battles, s.Fallen, minutes = s.Battles+each*float64(len(c.Log)), s.Fallen+each*float64(len(c.Fallen)), append(minutes, minutesOf(c.Played()))
		for _, soldier := range c.Roster {
			if soldier.Trait != sim.NoTrait {
				s.Veterans += each
			}
		}
		for _, e := range c.Log {
			name := e.Mission
			if name == "" {
				name = fmt.Sprintf("%v, threat %d", e.Operation.Operation, e.Operation.Threat)
			}
			if battles[name] = append(battles[name], e); e.Won {
				s.BattlesWon += each
			}
		}
	}
	slices.Sort(minutes)
	s.MedianMinutes, s.ShortestMinutes = minutes[len(minutes)/2], minutes[0]
	for name, entries := range battles {
		r := BattleRecord{Name: name, Fought: len(entries)}
		for _, e := range entries {
			if r.Minutes += minutesOf(e.Frames) / float64(r.Fought); e.Won {
				r.Won += 1 / float64(r.Fought)
			}
		}
		s.ByBattle = append(s.ByBattle, r)
	}
	slices.SortFunc(s.ByBattle, func(a, b BattleRecord) int { return cmp.Compare(a.Name, b.Name) })
	return s
}

// Write prints the summary as a table.
func (s CampaignSummary) Write(w io.Writer) {
	fmt.Fprintf(w, "%-22s %6s %5s %8s\n", "battle", "fought", "won", "minutes")
	for _, r := range s.ByBattle {
		fmt.Fprintf(w, "%-22s %6d %4.0f%% %8.1f\n", r.Name, r.Fought, 100*r.Won, r.Minutes)
	}
	fmt.Fprintf(w, "%.0f%% of %d campaigns are won. The median lasts %.0f minutes, and the shortest %.0f.\n", 100*s.Won, s.Campaigns, s.MedianMinutes, s.ShortestMinutes)
	fmt.Fprintf(w, "On average %.1f of %.1f battles are won, %.1f soldiers die, and %.1f have a trait at the end.\n", s.BattlesWon, s.Battles, s.Fallen, s.Veterans)
}
