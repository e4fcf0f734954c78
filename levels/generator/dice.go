package generator

import (
	"image"
	"math/rand/v2"
)

// dice are the map's only source of chance.
type dice struct{ source *rand.PCG }

func newDice(seed uint32) dice {
	const stream = 0x57494c434f // Any constant would do.
	return dice{rand.NewPCG(uint64(seed), stream)}
}

// below returns a number from 0 to n-1.
func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// between returns a number from least to most.
func (d dice) between(least, most int) int { return least + d.below(most-least+1) }

// within returns a number from -reach to reach.
func (d dice) within(reach int) int { return d.between(-reach, reach) }

func (d dice) oneIn(n int) bool { return d.below(n) == 0 }

func (d dice) sign() int { return 1 - 2*d.below(2) }

func (d dice) near(p image.Point, reach int) image.Point {
	return p.Add(image.Pt(d.within(reach), d.within(reach)))
}

func (d dice) inside(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(d.below(r.Dx()), d.below(r.Dy())))
}

func pick[T any](d dice, choices ...T) T { return choices[d.below(len(choices))] }

func shuffled[T any](d dice, items []T) []T {
	result := append([]T(nil), items...)
	for i := range result {
		j := d.below(i + 1)
		result[i], result[j] = result[j], result[i]
	}
	return result
}
