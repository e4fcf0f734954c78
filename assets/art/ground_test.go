package art

import (
	"image"
	"testing"

	"wilco/levels"
	"wilco/levels/generator"
)

func TestTheGroundOfEveryMapIsPaintedWhole(t *testing.T) {
	const pixelsPerTile, tileSize, generated = 2, 32, 8
	var all []*levels.Level
	for _, name := range levels.Shipped() {
		level, _ := levels.Load(name) // It is part of the program.
		all = append(all, level)
	}
	for seed := range uint32(generated) {
		all = append(all, generator.Make(generator.Request{Seed: seed}))
	}
	for _, level := range all {
		picture := image.NewRGBA(image.Rect(0, 0, level.Width*pixelsPerTile, level.Height*pixelsPerTile))
		if NewGround(level).Paint(picture, float64(pixelsPerTile)/tileSize); !picture.Opaque() {
			t.Errorf("the ground of %s has holes", level.Name)
		}
	}
}
