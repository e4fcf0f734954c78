package sim

// A Controller gives one seat's orders in place of a player. Bots, scripts, outside
// commanders and the tutorial's enemy are controllers. None of them sees the World.
type Controller interface {
	// Think returns the orders to give now, which will run delay frames later. It is
	// called on every frame with the intel of the seat's team, though frames may
	// repeat or be skipped. The slice is valid until the next call.
	Think(intel Intel, delay int) []Order
	// Close tells the controller how the match ended. It is the last call.
	Close(Outcome)
}

// FixedOrders is a controller that gives its orders at once, and none after that.
type FixedOrders []Order

// Think returns the orders the first time that it is called.
func (f *FixedOrders) Think(Intel, int) []Order {
	orders := *f
	*f = nil
	return orders
}

// Close does nothing.
func (*FixedOrders) Close(Outcome) {}
