// Package beacon announces games on the LAN, and finds them. A host broadcasts;
// nobody ever answers a broadcast.
package beacon

import "net/netip"

// A Game is a lobby, or a running match that has one.
type Game struct {
	ID      uint32 // ID is the evening's tag. One game is heard on each interface that two machines share.
	Address netip.AddrPort
	// Origin is where the lobby was first opened, if its host has since left.
	Origin  netip.Addr
	Host    string
	Level   string
	Players int
	Running bool
	Locked  bool
	// Dealt is set if the room plays in rounds, and so may seat more than six.
	Dealt bool
}
