package snapshot_test

import (
	"fmt"

	"wilco/netcode/snapshot"
	"wilco/netcode/tick"
)

// A ball is a whole game. It holds no slice, map or pointer, so to save it is to copy it.
type ball struct{ Height, Speed int }

func (b *ball) Step([]tick.Command) { b.Height, b.Speed = b.Height+b.Speed, b.Speed-1 }
func (b *ball) Checksum() uint64    { return uint64(b.Height)<<32 ^ uint64(b.Speed) }
func (b *ball) Over() bool          { return b.Height < 0 }
func (b *ball) Save() ball          { return *b }
func (b *ball) Load(state ball)     { *b = state }

func ExampleNew() {
	thrown := &ball{Speed: 5}
	game := snapshot.New(thrown, 8) // A game gives this to netcode.New, which does what follows.
	for range 4 {
		game.Step(nil)
	}
	fmt.Println(*thrown)
	game.Rewind(1)
	fmt.Println(*thrown)
	// Output:
	// {14 1}
	// {5 4}
}
