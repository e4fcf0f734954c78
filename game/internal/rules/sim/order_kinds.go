package sim

// An orderRules is all that is particular to one kind of order. Its functions
// take orders and actors by value, since a pointer would move them to the heap.
type orderRules struct {
	name    string
	pointed bool // It is set if the order reads Point.
	// pack and unpack are for the field that travels as the argument, which is at most most. They are nil if none does.
	pack   func(Order) uint8
	unpack func(Order, uint8) Order
	most   uint8
	// refuse is nil for an order that any unit will try. Later is for one that will wait in the queue.
	refuse func(a actor, t task, later bool) Reason
	// atOnce carries out an order that leaves the unit to its task. For the others, begin starts the task.
	atOnce func(*World, UnitID, task)
	begin  func(actor) actor
}

var orderKinds [OrderKinds]orderRules

// The table is filled in here, because what it names refers back to it.
func init() {
	orderKinds = [OrderKinds]orderRules{
		NoOrder:   {name: "none"},
		OrderMove: {name: "move", pointed: true, most: facedOrder, begin: beginMove},
		OrderAttack: {
			name: "attack", pointed: true, pack: packTarget, most: facedOrder, refuse: refuseAttack,
			begin: func(a actor) actor { a.attack(true); return a },
		},
		OrderSpecial: {
			name: "special", pointed: true, pack: packTarget, most: facedOrder, refuse: refuseSpecial,
			begin: func(a actor) actor { a.prepare(); return a },
		},
		OrderStance: {
			name: "stance", most: uint8(Prone), refuse: refuseStance,
			pack:   func(o Order) uint8 { return uint8(o.Stance) },
			unpack: func(o Order, n uint8) Order { o.Stance = Stance(n); return o },
		},
		OrderFace:    {name: "face", pointed: true},
		OrderStop:    {name: "stop", begin: func(a actor) actor { a.finish(); return a }},
		OrderRetreat: {name: "retreat", begin: beginRetreat},
		OrderRole: {
			name: "role", most: uint8(RoleCount - 1), refuse: refuseRole, atOnce: (*World).setWantedRole,
			pack:   func(o Order) uint8 { return uint8(o.Role) },
			unpack: func(o Order, n uint8) Order { o.Role = Role(n); return o },
		},
		OrderCall: {
			name: "call", pointed: true, most: uint8(CallCount - 1), refuse: refuseCall, atOnce: (*World).makeCall,
			pack:   func(o Order) uint8 { return uint8(o.Call) },
			unpack: func(o Order, n uint8) Order { o.Call = Call(n); return o },
		},
	}
}

// facedOrder is the largest argument of an order that may have a facing.
const facedOrder = 0xff

func packTarget(o Order) uint8 { return uint8(o.Target + 1) }

func refuseAttack(a actor, t task, _ bool) Reason {
	if t.target() == NoUnit {
		return Accepted
	}
	return a.targetRefusal(t.target())
}

func refuseSpecial(a actor, t task, later bool) Reason {
	switch {
	case !later && a.pinned(a.w.frame):
		return PinnedDown
	case !later && a.State.Fighting() && a.w.frame < a.SpecialAt:
		return Recharging
	case a.Role == Sniper:
		return a.targetRefusal(t.target())
	}
	return Accepted
}

func refuseStance(a actor, _ task, _ bool) Reason {
	if a.Role == Walker {
		return CannotDo
	}
	return Accepted
}

func beginMove(a actor) actor {
	goal := a.Task.Spot.vec()
	a.dashIfWarned()
	a.setOff(goal)
	if a.State == Moving && !a.recruit() && a.w.threatens(a.id.Team(), goal) {
		a.Detour = enteringWarning
	}
	return a
}

func beginRetreat(a actor) actor {
	a.noteRetreatCause()
	a.PinnedUntil = 0
	a.dashIfWarned()
	a.setOff(a.home())
	return a
}
