//go:build !js

package game

import (
	"cmp"
	"errors"
	"flag"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/sim"
)

const simulatedPump = 10 * time.Millisecond

var simulateCommand = command{"simulate", "", "run every peer of a match in one process, on a virtual clock", func(flags *flag.FlagSet) func(*console, []string) error {
	choice, peer, players := defineMatchFlags(flags), defineLoadFlags(flags), 0
	choice.defineResume()
	flags.Var(bounded{&players, 1, sim.Seats}, "players", "run `N` peers (default one for each open seat)")
	return withoutArguments(func(c *console) error {
		level, spec, err := choice.load()
		if err != nil {
			return err
		}
		open := len(spec.OpenSeats())
		if players > open {
			return usagef("--players %d is more than the %d seats of %v", players, open, spec.Setup.Teams())
		}
		options := match.Options{Bot: true, APM: peer.APM, Record: peer.Record, Unattended: true}
		m, err := virtual.New(virtual.Config{Level: level, Spec: spec, Players: cmp.Or(players, open), Net: peer.Net, Options: options})
		if err != nil {
			return err
		}
		for !m.Done() {
			m.Step(simulatedPump)
		}
		return c.concludeSimulation(m)
	})
}}

func (c *console) concludeSimulation(m *virtual.Match) (err error) {
	result := struct {
		Agreed bool            `json:"agreed"`
		Peers  []report.Report `json:"peers"`
	}{Agreed: true}
	for _, node := range m.Nodes {
		end := node.Peer.Close()
		result.Peers, err = append(result.Peers, end.Report), cmp.Or(err, end.Err, end.ReplayErr)
		first := result.Peers[0]
		sameEnd := end.Report.Frames == first.Frames && end.Report.Checksum == first.Checksum
		if end.Report.Desync || !sameEnd {
			result.Agreed = false
		}
	}
	if !result.Agreed && err == nil {
		err = errors.New("the network was so bad that the peers lost each other, and finished apart")
	}
	return cmp.Or(printJSON(c.out, result), err)
}
