package campaign

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/stored"
)

// FormatVersion is that of the file.
const FormatVersion = 1

// MaxCampaigns is the most that a book holds. Beyond that it forgets the one that was played longest ago.
const MaxCampaigns = 200

// File is where the player's book is kept.
var File = stored.File[Book]{Name: "campaign.json", Empty: func() Book { return Book{Version: FormatVersion} }, Parse: Parse}

// A Book holds every campaign that the player has fought in. The last is the present one.
type Book struct {
	Version   int        `json:"version"`
	Campaigns []Campaign `json:"campaigns,omitzero"`
}

// Parse reads a book as its file has it.
func Parse(content []byte) (b Book, err error) {
	if err := stored.Decode(content, FormatVersion, &b); err != nil {
		return b, err
	}
	return b, b.Validate()
}

// Present returns the campaign that is being played, or nil if there has never been one.
func (b *Book) Present() *Campaign {
	if len(b.Campaigns) == 0 {
		return nil
	}
	return &b.Campaigns[len(b.Campaigns)-1]
}

// Add makes a campaign the present one. It replaces any earlier state of itself, and any campaign in which nothing has happened.
func (b *Book) Add(c Campaign) {
	b.Campaigns = slices.DeleteFunc(b.Campaigns, func(old Campaign) bool { return len(old.Log) == 0 && old.Begun == 0 || c.continues(&old) })
	b.Campaigns = append(b.Campaigns[max(len(b.Campaigns)+1-MaxCampaigns, 0):], c)
}

// TakeUp makes one of the book's campaigns the present one again.
func (b *Book) TakeUp(c *Campaign) {
	if i := b.holder(c); i >= 0 {
		held := b.Campaigns[i]
		b.Campaigns = append(slices.Delete(b.Campaigns, i, i+1), held)
	}
}

// holder returns the place of the campaign that is another, or a later state of it; or -1.
func (b *Book) holder(c *Campaign) int {
	for i := range slices.Backward(b.Campaigns) {
		if b.Campaigns[i].continues(c) {
			return i
		}
	}
	return -1
}

// Begin notes that a battle of the present campaign is under way, and reports whether it is one that is on offer.
func (b *Book) Begin(setup sim.Setup) (awaited bool) {
	if c := b.Present(); c != nil {
		if _, awaited = c.Awaits(setup.Seed, setup.Veterans); awaited {
			c.Begun = setup.Seed
		}
	}
	return awaited
}

// Conclude gives a result to the campaign that awaits it, which becomes the present one, and reports whether any did.
func (b *Book) Conclude(r Result) bool {
	for i := range slices.Backward(b.Campaigns) {
		if c := &b.Campaigns[i]; c.Conclude(r) {
			b.TakeUp(c)
			return true
		}
	}
	return false
}

// Merge takes in what another book has and this one lacks. A campaign that went two ways on two devices is kept both ways.
// If the other's present campaign is new here, or further on, it becomes the present one.
func (b *Book) Merge(other Book) {
	var present Campaign
	if own := b.Present(); own != nil {
		present = *own
	}
	for i := range other.Campaigns {
		c := &other.Campaigns[i]
		if unplayed := len(c.Log) == 0 && len(b.Campaigns) > 0; unplayed || b.holder(c) >= 0 {
			continue
		}
		if b.Add(*c); c == other.Present() {
			return
		}
	}
	b.TakeUp(&present)
}
