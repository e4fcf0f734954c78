package bot

import (
	"wilco/netcode/tick"
)

// Habits are all that tell one difficulty from another.
type habits struct {
	// lookEvery is the time between two looks at the field.
	lookEvery tick.Frame
	// rethinkEvery is the time between two thoughts about where one unit should stand.
	rethinkEvery tick.Frame

	// These are chances in percent: of noticing a warning, of looking for cover, and of changing a role that is ill suited.
	dodge, cover, picks int
	// These are the chances, at each look, of thinking of a special and of a call.
	special, radio int

	// retreat is the share of health, in percent, at which a unit is sent home.
	retreat int
	// walkerRetreat is the same for a walker, which is slow and dear.
	walkerRetreat int
	// staying is the merit that a place to stand has because the unit is there already.
	staying int
	// postReach is how many tiles away a unit that is fighting looks for a better place.
	postReach int
	// flankReach replaces postReach against a pinned enemy. It is 0 for a bot that does not flank.
	flankReach int

	// A steady bot sets up its gunners, uses smoke and flares, and leaves alone whoever is doing well in cover.
	steady bool
	// A bot that trusts its soldiers lets them advance until they meet the enemy, and lets medics choose whom to help.
	trustsSoldiers bool
	// A bot that remembers keeps tracks of the enemies it has seen, and takes cover against those.
	remembers bool
	// A bot that weighs the odds keeps to its flag, and stays out of a fight that it would lose.
	weighsOdds bool
	// A bot that plans shares out the flags with its allies, and leaves a sentry on one that nobody holds.
	plans bool
	// A bot that pairs its specials aims them at enemies whom its guns will catch as they dodge.
	pairsSpecials bool
	// A bot that lies low has its soldiers lie down to fire, and keeps the idle ones in cover.
	liesLow bool
}

func (d Difficulty) habits() habits {
	switch d {
	case Easy:
		return habits{lookEvery: 30, rethinkEvery: 150, dodge: 10, special: 8, cover: 30, radio: 2, staying: 12, postReach: 5}
	case Hard:
		return habits{
			lookEvery: 10, rethinkEvery: 90, dodge: 100, special: 85, cover: 100, radio: 60, picks: 100,
			walkerRetreat: 45, staying: 20, postReach: 5, flankReach: 5,
			steady: true, trustsSoldiers: true, remembers: true, weighsOdds: true,
		}
	case Expert:
		return habits{
			lookEvery: 10, rethinkEvery: 110, dodge: 100, special: 85, cover: 100, radio: 60, picks: 100,
			walkerRetreat: 45, staying: 70, postReach: 3, flankReach: 4,
			steady: true, trustsSoldiers: true, remembers: true, plans: true, pairsSpecials: true, liesLow: true,
		}
	}
	return habits{
		lookEvery: 15, rethinkEvery: 90, dodge: 40, special: 20, cover: 75, radio: 15, picks: 70,
		retreat: 20, walkerRetreat: 30, staying: 20, postReach: 5, flankReach: 8, steady: true,
	}
}
