package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

const height, floor = 240, 200

func (*duel) Layout(int, int) (int, int) { return width, height }

func (d *duel) summary() string {
	s, f := d.session.Status(), &d.fight.Fencers
	if !s.Started {
		return "waiting for the other fencer"
	}
	return fmt.Sprintf("%d to %d, %d rollbacks, stalled for %.1f s", f[0].Touches, f[1].Touches, s.Rollbacks, s.Stall.Seconds())
}

func (d *duel) Draw(screen *ebiten.Image) {
	screen.Fill(color.Gray{24})
	vector.FillRect(screen, 0, floor, width, 6, color.Gray{90}, false)
	for i, p := range d.fight.Fencers {
		jacket, facing := []color.RGBA{{255, 187, 56, 255}, {90, 160, 255, 255}}[i], float32(1-2*i)
		line := func(ahead0, up0, ahead1, up1, thickness float32, c color.Color) {
			x := float32(p.X)
			vector.StrokeLine(screen, x+facing*ahead0, floor-up0, x+facing*ahead1, floor-up1, thickness, c, false)
		}
		// He leans furthest as he strikes, and then recovers.
		lean := 20 * min(float32(lungeFor-p.Lunge)/(lungeFor-strikeAt), float32(p.Lunge)/strikeAt)
		line(-16, 0, lean/2, 34, 6, jacket)
		line(14+lean, 0, lean/2, 34, 6, jacket)
		line(lean/2, 30, lean, 68-lean/3, 12, jacket)
		line(lean, 72-lean/3, lean+2, 88-lean/3, 14, color.White)
		line(lean, 62-lean/3, 16+1.5*lean, 54, 5, jacket)
		line(16+1.5*lean, 54, 50+2*lean, 76-lean, 2, color.Gray{220})
	}
	ebitenutil.DebugPrint(screen, " Arrows step, Space lunges: "+d.summary())
}
