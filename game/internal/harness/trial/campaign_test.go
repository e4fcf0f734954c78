package trial

import (
	"path/filepath"
	"testing"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

func TestThreePlayersOnGPRSAgreeOnACampaignsBattleAndItsReplay(t *testing.T) {
	war := campaign.New(1, campaign.Hard)
	war.Log = make([]campaign.Entry, campaign.Stages-1)
	for i := range war.Roster {
		war.Roster[i].Deeds, war.Roster[i].Trait = 7, sim.Trait(i)%sim.TraitCount
	}
	battle := war.Offers()[0]
	level, spec := battle.Level(), match.NewSpec(0, sim.Standard)
	spec.Setup = war.Setup(battle, level, war.Suggest(level))
	spec.SetBots([2]bot.Difficulty{bot.Easy, bot.Easy})
	far := level.Flags[len(level.Flags)-1].Tile
	spec.Setup.Placements = []sim.Placement{{Unit: 0, X: far.X, Y: far.Y, Downed: true}} // One veteran dies alone, however the rest fare.
	gprs, _ := netsim.ParseProfile("gprs")
	path := filepath.Join(t.TempDir(), "battle.wilco")
	m, err := virtual.New(virtual.Config{Level: level, Spec: spec, Players: 3, Net: gprs, Options: match.Options{Bot: true, Unattended: true, Record: path}})
	if err != nil {
		t.Fatal(err)
	}
	ledger, confirmed := virtual.Ledger{}, make([]tick.Frame, len(m.Nodes))
	for !m.Done() {
		const signalEvery, signalLost = 20 * time.Second, 2 * time.Second
		m.SetIsolated(1, m.Net.Now()%signalEvery > signalEvery-signalLost) // The link alone is seldom slow enough for a rollback.
		m.Step(pumpInterval)
		for n, node := range m.Nodes {
			if err := ledger.Enter(node.Peer, confirmed[n]); err != nil {
				t.Fatalf("peer %d %v", n, err)
			}
			confirmed[n] = node.Peer.Status().Confirmed
		}
	}
	result, rollbacks := campaign.ResultOf(m.Nodes[0].Peer.World(), spec.Setup), 0
	for n, node := range m.Nodes {
		end := node.Peer.Close()
		if own := campaign.ResultOf(node.Peer.World(), spec.Setup); end.Err != nil || own != result || end.Report.CommandsBySeat[n] == 0 {
			t.Errorf("peer %d ends with %v, %+v and %+v", n, end.Err, own, end.Report)
		}
		rollbacks += end.Report.Rollbacks
	}
	r, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	world, _ := r.LastWorld()
	player, _ := r.Play()
	if campaign.ResultOf(world, r.Setup) != result || player.View.Veterans != spec.Setup.Veterans {
		t.Errorf("the replay has %+v, and the players had %+v", campaign.ResultOf(world, r.Setup), result)
	}
	if !war.Conclude(result) || rollbacks == 0 || len(war.Fallen) == 0 {
		t.Errorf("the campaign has %d battles and %d fallen", len(war.Log), len(war.Fallen))
	}
	t.Logf("%d rollbacks in %d frames; %+v", rollbacks, result.Frames, result.Services)
}
