package tournament

import (
	"testing"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/bot"
)

func TestABotPlaysAWholeCampaign(t *testing.T) {
	s, err := Campaigns{Count: 1, Seed: 1, Difficulty: campaign.Easy, Bot: bot.Hard}.Play(t.Context(), 1)
	if err != nil || s.Won != 1 || int(s.Battles) < campaign.Stages || s.Veterans == 0 || s.ShortestMinutes < 50 {
		t.Errorf("%+v, %v", s, err)
	}
}
