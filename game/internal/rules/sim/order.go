package sim

import (
	"encoding/binary"

	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// An OrderKind is what a unit is told to do.
type OrderKind uint8

// These are the orders. Each comment says what the unit does, and which fields of Order it reads.
const (
	NoOrder      OrderKind = iota
	OrderMove              // It goes to Point. A medic who is sent near a casualty goes on to help.
	OrderAttack            // It follows Target until that is in range. With NoUnit it advances on Point, and halts to fight.
	OrderSpecial           // It strikes Point, after walking into range. A sniper needs a Target instead.
	OrderStance            // It takes up Stance.
	OrderFace              // It turns toward Point.
	OrderStop              // It forgets every order.
	OrderRetreat           // It breaks pinning, runs to base and heals.
	OrderRole              // It next returns in Role, or waits for a walker.
	OrderCall              // It makes Call at Point. Any unit of the squad may make it, and goes on with what it was doing.
	OrderKinds
)

func (k OrderKind) String() string {
	if k >= OrderKinds {
		return "unknown"
	}
	return orderKinds[k].name
}

func (k OrderKind) known() bool { return k != NoOrder && k < OrderKinds }

// travels reports whether the order sends a unit to its Point.
func (k OrderKind) travels() bool { return k == OrderMove || k == OrderAttack }

// A Stance trades speed for safety.
type Stance uint8

// These are the stances.
const (
	Stand Stance = iota
	Crouch
	Prone
)

func (s Stance) String() string { return nameOf(s, "stand", "crouch", "prone") }

// MaxQueued is how many orders a unit remembers behind its current one.
const MaxQueued = 3

// An Order is one instruction to one unit. A seat can order only its own units.
type Order struct {
	Unit   UnitID
	Kind   OrderKind
	Queued bool           // It goes after the unit's other orders, instead of replacing them.
	Point  fixedpoint.Vec // It travels in 64ths of a tile.
	Target UnitID         // Set it to NoUnit for an attack or a special at a point.
	Stance Stance
	Role   Role
	Call   Call
	// Faced has the unit turn to Facing at the end of a move or an advance. A gunner also sets up.
	Faced  bool
	Facing fixedpoint.Angle // It travels in 128ths of a turn.
}

// A payload's first byte has the unit's slot, the low bits of the kind, and whether it is queued.
// Then come the argument, the spot, and in the seventh byte the rest of the kind.
const (
	slotBits    = 3
	slotMask    = 1<<slotBits - 1
	lowKindBits = 3
	lowKindMask = 1<<lowKindBits - 1
	queuedBit   = 1 << (slotBits + lowKindBits)
)

// Encode returns the order as a command's payload: six significant bytes at most, and seven for a role or a call.
func (o Order) Encode() tick.Payload {
	var p tick.Payload
	t := o.task()
	p[0] = byte(o.Unit.Slot()) | byte(t.Kind&lowKindMask)<<slotBits
	if o.Queued {
		p[0] |= queuedBit
	}
	p[1] = t.Argument
	binary.LittleEndian.PutUint16(p[2:], t.Spot.X)
	binary.LittleEndian.PutUint16(p[4:], t.Spot.Y)
	p[6] = byte(t.Kind >> lowKindBits) // A trailing zero is not sent.
	return p
}

// Decode reads a payload sent by seat. It reports false for one that holds no
// order. Of those the simulation heeds only [Recruit] and [Surrender].
func Decode(seat tick.Seat, p tick.Payload) (Order, bool) {
	slot, kind := int(p[0]&slotMask), OrderKind(p[0]>>slotBits&lowKindMask|p[6]<<lowKindBits)
	noSuchUnit := seat >= Seats || slot >= SquadSize
	if noSuchUnit || !kind.known() || p[0]&recruitCommand != 0 {
		return Order{}, false
	}
	t := task{Kind: kind, Argument: p[1], Spot: spot{binary.LittleEndian.Uint16(p[2:]), binary.LittleEndian.Uint16(p[4:])}}
	if t.Argument > orderKinds[kind].most {
		return Order{}, false
	}
	o := t.order(UnitOf(seat, slot))
	o.Queued = p[0]&queuedBit != 0
	return o, true
}

// A task is an order as a unit remembers it.
type task struct {
	Kind     OrderKind
	Argument uint8 // It is the stance, role or call; or the target plus one; or facedBit and a facing.
	Spot     spot
}

func (t task) target() UnitID {
	if targeted := t.Kind == OrderAttack || t.Kind == OrderSpecial; !targeted || t.Argument > Units {
		return NoUnit
	}
	return UnitID(t.Argument - 1)
}

const (
	facedBit    = 1 << 7
	facingShift = 9
)

// walks reports whether the task is to get to a place: a move or an advance.
func (t task) walks() bool { return t.Kind == OrderMove || t.advances() }

func (t task) advances() bool { return t.Kind == OrderAttack && t.target() == NoUnit }

func (t task) facing() (facing fixedpoint.Angle, faced bool) {
	if !t.walks() || t.Argument&facedBit == 0 {
		return 0, false
	}
	return fixedpoint.Angle(t.Argument&^facedBit) << facingShift, true
}

func (t task) order(unit UnitID) Order {
	o := Order{Unit: unit, Kind: t.Kind, Point: t.Spot.vec(), Target: t.target()}
	if unpack := orderKinds[t.Kind].unpack; unpack != nil {
		o = unpack(o, t.Argument)
	}
	o.Facing, o.Faced = t.facing()
	return o
}

// task keeps only the fields that the order's kind reads.
func (o Order) task() task {
	if o.Kind >= OrderKinds {
		return task{}
	}
	t, rules := task{Kind: o.Kind}, &orderKinds[o.Kind]
	if rules.pointed {
		t.Spot = spotOf(o.Point)
	}
	if rules.pack != nil {
		t.Argument = rules.pack(o)
	}
	if o.Faced && t.walks() {
		t.Argument = facedBit | uint8((o.Facing+1<<(facingShift-1))>>facingShift)
	}
	return t
}

// A spot is a point in 64ths of a tile, which is half the size of a Vec.
type spot struct{ X, Y uint16 }

const spotShift = 10

func spotOf(v fixedpoint.Vec) spot {
	return spot{uint16(min(max(v.X>>spotShift, 0), 1<<16-1)), uint16(min(max(v.Y>>spotShift, 0), 1<<16-1))}
}

func (s spot) vec() fixedpoint.Vec {
	return fixedpoint.Vec{X: fixedpoint.Scalar(s.X) << spotShift, Y: fixedpoint.Scalar(s.Y) << spotShift}
}
