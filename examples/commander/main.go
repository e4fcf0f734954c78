// Command commander is a small Wilco commander: it takes the nearest flag that
// its team lacks, and steps out of warnings. See docs/commanders.md.
//
//	wilco play --commander "go run ./examples/commander"
package main

import (
	"encoding/json"
	"math"
	"os"
)

const (
	viewEvery    = 10  // frames
	advanceEvery = 150 // frames
	dodgeFor     = 90  // frames
	dodgeMargin  = 1.5 // tiles beyond a warning
)

type place struct{ X, Y float64 }

func (p place) distance(q place) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

type view struct {
	Frame int
	Units []struct {
		place
		ID, Seat, Health int
	}
	Flags []struct {
		place
		Owner, Goal, Stage string
	}
	Warnings []struct {
		place
		Radius float64
	}
}

type order struct {
	Units []int   `json:"units"`
	Kind  string  `json:"kind"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

type commander struct {
	Seat int
	Team string
	busy map[int]int // by unit: the frame until which its last order stands
}

func main() {
	c := commander{busy: map[int]int{}}
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); ; {
		message := struct {
			Hello *commander
			View  *view
		}{Hello: &c}
		if in.Decode(&message) != nil {
			return
		}
		if message.View != nil && out.Encode(c.think(message.View)) != nil {
			return
		}
	}
}

func (c *commander) think(v *view) (orders []order) {
	advance, nearest := order{Kind: "attack"}, math.Inf(1)
	for _, u := range v.Units {
		if u.Seat != c.Seat || u.Health == 0 || v.Frame < c.busy[u.ID] {
			continue // the fallen rejoin the squad by themselves
		}
		for _, w := range v.Warnings {
			if u.distance(w.place) < w.Radius {
				away, far := math.Atan2(u.Y-w.Y, u.X-w.X), w.Radius+dodgeMargin
				orders = append(orders, order{[]int{u.ID}, "move", w.X + far*math.Cos(away), w.Y + far*math.Sin(away)})
				c.busy[u.ID] = v.Frame + dodgeFor
			}
		}
		if v.Frame%advanceEvery < viewEvery && v.Frame >= c.busy[u.ID] {
			advance.Units = append(advance.Units, u.ID)
		}
		for _, f := range v.Flags {
			won := f.Goal == "contest" && f.Owner == c.Team
			if f.Stage == "open" && !won && u.distance(f.place) < nearest {
				advance.X, advance.Y, nearest = f.X, f.Y, u.distance(f.place)
			}
		}
	}
	if len(advance.Units) > 0 && !math.IsInf(nearest, 1) {
		orders = append(orders, advance)
	}
	return orders
}
