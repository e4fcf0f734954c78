package campaign

import (
	"errors"
	"fmt"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// mostFrames bounds the length of a battle that is read.
const mostFrames = 10 * 60 * 60 * tick.Rate

// mostDays is the most in hand after so many battles, which also bounds the log. A battle gains
// one day at most, and each try at the last stage that is followed by another has cost one.
func mostDays(battles int) int {
	const atStart = Stages
	return atStart + min(battles, 2*(Stages-1)-battles+1)
}

// Validate says what is wrong with a book that has been read.
func (b *Book) Validate() error {
	switch {
	case b.Version != FormatVersion:
		return fmt.Errorf("the campaigns have version %d, and not %d", b.Version, FormatVersion)
	case len(b.Campaigns) > MaxCampaigns:
		return fmt.Errorf("there are %d campaigns, and %d is the most", len(b.Campaigns), MaxCampaigns)
	}
	for i := range b.Campaigns {
		if err := b.Campaigns[i].Validate(); err != nil {
			return fmt.Errorf("campaign %d: %w", i+1, err)
		}
	}
	return nil
}

// Validate says what is wrong with a campaign. One that is valid, and not over, has a battle that can be fought.
func (c *Campaign) Validate() error {
	switch {
	case len(c.Roster) != RosterSize:
		return fmt.Errorf("its roster has %d soldiers, and not %d", len(c.Roster), RosterSize)
	case len(c.Fallen) > sim.SquadSize*len(c.Log):
		return fmt.Errorf("it has %d fallen, which is more than its battles allow", len(c.Fallen))
	case c.Days < -len(c.Log) || c.Days > mostDays(len(c.Log)):
		return fmt.Errorf("it cannot have %d days in hand after %d battles", c.Days, len(c.Log))
	case !slices.ContainsFunc(c.Roster, func(s Soldier) bool { return !s.Wounded }):
		return errors.New("all of its roster is wounded")
	}
	for i, s := range slices.Concat(c.Roster, c.Fallen) {
		if err := c.validateSoldier(s, i); err != nil {
			return err
		}
	}
	for i, e := range c.Log {
		if e.Choice < 0 || e.Choice > 1 || e.Medal > sim.Gold || e.Frames < 0 || e.Frames > mostFrames || len(e.Place) > levels.MaxName {
			return fmt.Errorf("its battle %d has an impossible choice, medal, length or place", i+1)
		}
	}
	return nil
}

// validateSoldier is given his place in the roster, which is past its end if he has fallen.
func (c *Campaign) validateSoldier(s Soldier, place int) error {
	if err := s.Veteran().Validate(); err != nil {
		return err
	}
	switch lives := place < RosterSize; {
	case lives && c.find(s.Name) != place:
		return fmt.Errorf("two of its roster are called %s", s.Name)
	case s.Role == sim.NoRole || s.Role == sim.Walker:
		return fmt.Errorf("%s cannot have the role %v", s.Name, s.Role)
	case s.Battles < 0 || s.Battles > len(c.Log) || s.Wounds < 0 || s.Wounds > s.Battles:
		return fmt.Errorf("%s cannot have %d battles and %d wounds", s.Name, s.Battles, s.Wounds)
	case lives != (s.FellIn == 0) || s.FellIn < 0 || s.FellIn > len(c.Log):
		return fmt.Errorf("%s cannot have fallen in battle %d", s.Name, s.FellIn)
	}
	return nil
}
