package career

import (
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
)

// A Summary is a career as the player is shown it.
type Summary struct {
	Matches, Wins int
	CampaignsWon  int
	// Medals counts the best of each single mission, and those of every campaign's battles.
	Medals [sim.Gold + 1]int
	// Best is the soldier with most deeds. He has no name until someone has a deed.
	Best   Record
	Fallen []Record // The latest is first.
}

// A Record is a soldier, and the name of the map on which he died, if he has.
type Record struct {
	campaign.Soldier
	Place string
}

// Summarise sums a career up.
func (c *Career) Summarise(won medals.Records, book campaign.Book) (s Summary) {
	for _, outcome := range c.Matches {
		if outcome >= Played {
			s.Matches++
		}
		if outcome == Won {
			s.Wins++
		}
	}
	for _, medal := range won.Medals {
		s.Medals[medal]++
	}
	// Two ways of one campaign share their first battles, which count once.
	type battle struct {
		seed   uint32
		number int
		campaign.Entry
	}
	counted := map[battle]bool{}
	for _, war := range book.Campaigns {
		for i, e := range war.Log {
			if b := (battle{war.Seed, i, e}); !counted[b] {
				counted[b] = true
				s.addBattle(&war, i)
			}
		}
		s.addCampaign(&war)
	}
	slices.Reverse(s.Fallen)
	return s
}

func (s *Summary) addBattle(war *campaign.Campaign, entry int) {
	s.Medals[war.Log[entry].Medal]++
	for _, soldier := range war.Fallen {
		if r := (Record{soldier, war.Log[entry].Place}); soldier.FellIn == entry+1 {
			s.Fallen = append(s.Fallen, r)
			s.consider(r)
		}
	}
}

func (s *Summary) addCampaign(war *campaign.Campaign) {
	if war.IsWon() {
		s.CampaignsWon++
	}
	for _, soldier := range war.Roster {
		s.consider(Record{Soldier: soldier})
	}
}

func (s *Summary) consider(r Record) {
	if r.Deeds > s.Best.Deeds {
		s.Best = r
	}
}
