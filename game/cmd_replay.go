//go:build !js

package game

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

var replayCommand = command{"replay", "FILE", "watch a replay, verify it or analyse it", func(flags *flag.FlagSet) func(*console, []string) error {
	verify := flags.Bool("verify", false, "simulate the match again, without a window, and print its report")
	analyse := flags.Bool("analyse", false, "print the chance of winning at each second, and where the match turned")
	var window windowFlags
	window.define(flags)
	return func(c *console, args []string) error {
		if len(args) != 1 {
			return usagef("replay needs one file")
		}
		if *verify && *analyse {
			return usagef("--verify and --analyse each print a report; give one of them")
		}
		r, err := replay.Open(args[0])
		if err != nil {
			return err
		}
		if !*verify && r.Flaw != nil {
			c.warn(fmt.Errorf("%s: %w", args[0], r.Flaw))
		}
		if *analyse {
			return c.printAnalysis(args[0], r)
		}
		if !*verify {
			return openWindow(opening{replay: r, windowFlags: window})
		}
		account, err := r.Verify()
		if err == nil || errors.Is(err, replay.ErrCutOff) {
			err = cmp.Or(printJSON(c.out, account), err) // What there is of it is sound.
		}
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		return nil
	}
}}

func (c *console) printAnalysis(path string, r *replay.Replay) error {
	a, err := analysis.Of(r, r.Names)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	type turningPoint struct {
		Frame tick.Frame `json:"frame"`
		Team  string     `json:"team"`
		Swing float64    `json:"swing"`
		Text  string     `json:"text"`
	}
	const thousandths = 1000
	rounded := func(chance float64) float64 { return math.Round(chance*thousandths) / thousandths }
	points := []turningPoint{}
	for _, p := range a.TurningPoints {
		points = append(points, turningPoint{p.Frame, p.Team.String(), rounded(p.Swing), words.English(p.Text)})
	}
	for i := range a.Chances {
		a.Chances[i].Amber = rounded(a.Chances[i].Amber)
	}
	return printJSON(c.out, struct {
		Chances       []analysis.ChanceAt `json:"chances"`
		TurningPoints []turningPoint      `json:"turning_points"`
	}{a.Chances, points})
}
