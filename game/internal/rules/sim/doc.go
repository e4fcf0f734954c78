// Package sim is the rules of the game: a world and a frame's commands give the
// next world, with the same bits on every machine.
//
// It uses no floats, maps, clocks or goroutines. Everything that can change is
// an object (objects.go) in a history store, and everything else is an index: a
// pure function of those objects, kept up to date by observe (index.go) as they
// are written or restored. So a rollback needs no code here but [World.Rewind].
//
// An object sleeps whenever ticking it would change nothing. [NewOracle] runs
// the same rules without sleep or history, to prove it.
//
// Players and bots learn about the world through an [Intel], which knows only
// what one team knows. An order starts in obey.go and goes on in think.go. What
// soldiers add of their own is in advance.go, avoid.go, instinct.go and
// recruit.go. Objectives and waves are in plot.go, objective.go and wave.go.
// The numbers that balance the game are in tuning.go.
package sim
