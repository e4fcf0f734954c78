// Command drawbench times the drawing of a busy battle, with its HUD, beside
// that of an empty window. The two take turns in one window, with vsync off.
package main

import (
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/audio"
	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

const (
	width, height = 1280, 720
	lead          = 40 * tick.Rate // These are played before the first is drawn.
	turn, turns   = 100, 6         // A turn is a run of frames of one kind.
	warmUp        = 10             // So many frames of each turn are not counted.
)

type bench struct {
	ui    *ui.UI
	field *field.Field
	bout  *tournament.Bout
	view  sim.View

	frame               int
	last                time.Time
	empty, battle, work []time.Duration
	calls               int
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "drawbench:", err)
		os.Exit(1)
	}
}

func run() error {
	level, err := levels.Load("")
	if err != nil {
		return err
	}
	b, choices := &bench{ui: ui.New()}, settings.Default()
	if b.bout, err = (tournament.Fixture{Level: level, Seed: 1}).Start(); err != nil {
		return err
	}
	if b.field, err = field.New(render.NewTerrain(level), radio.New(audio.NewMixer()), &choices); err != nil {
		return err
	}
	b.field.Command(nil, 0) // The HUD needs a commander. With no input it gives no order.
	b.field.AutomaticCamera = true
	for range lead {
		b.bout.Step()
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(b); err != nil {
		return err
	}
	fmt.Printf("empty window  %s\nbusy battle   %s\n  of which Go %s\ndraw calls    %d at most\n", spread(b.empty), spread(b.battle), spread(b.work), b.calls)
	return nil
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	at := func(percent int) float64 { return times[len(times)*percent/100].Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, 95th percentile %.1f ms", at(50), at(95))
}

func (b *bench) Layout(int, int) (int, int) { return width, height }

func (b *bench) Update() error {
	b.frame++
	if b.frame == turn*turns {
		return ebiten.Termination
	}
	took, counted := time.Since(b.last), b.frame%turn > warmUp
	b.last = time.Now()
	b.ui.Begin(width, height, 1, input.Sample{}, 1.0/tick.Rate)
	if b.frame/turn%2 == 0 {
		if counted {
			b.empty = append(b.empty, took)
		}
		return nil
	}
	b.bout.Step()
	b.bout.World.View(&b.view)
	b.field.Show(b.ui, b.ui.Bounds(), render.Moment{View: &b.view, Events: b.bout.World.Events(b.view.Frame), Speed: 1})
	hud.Score(b.ui, &b.view, hud.Side{}, 1)
	hud.Controls(b.ui, b.field)
	b.ui.End()
	if counted {
		b.battle, b.work, b.calls = append(b.battle, took), append(b.work, time.Since(b.last)), max(b.calls, b.ui.DrawCalls())
	}
	return nil
}

func (b *bench) Draw(screen *ebiten.Image) { b.ui.Submit(screen) }
