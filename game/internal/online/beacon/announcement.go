//go:build !js

package beacon

import (
	"bytes"
	"encoding/binary"
	"net/netip"

	"wilco/game/internal/user/plain"
)

// Port is where announcements are broadcast to, on UDP.
const Port = 30031

const (
	magic     = "WILCO\x01"
	fixedSize = len(magic) + 12
)

func (g Game) encode() []byte {
	b := binary.LittleEndian.AppendUint32([]byte(magic), g.ID)
	b = binary.LittleEndian.AppendUint16(b, g.Address.Port())
	var origin [4]byte
	if g.Origin.Is4() {
		origin = g.Origin.As4()
	}
	var flags byte
	for i, set := range []bool{g.Running, g.Locked, g.Dealt} {
		if set {
			flags |= 1 << i
		}
	}
	b = append(append(b, origin[:]...), byte(g.Players), flags)
	return append(b, plain.Name(g.Host)+"\n"+plain.Text(g.Level, 2*plain.MaxName)...)
}

func decode(b []byte, from netip.Addr) (Game, bool) {
	if len(b) < fixedSize || !bytes.HasPrefix(b, []byte(magic)) {
		return Game{}, false
	}
	b = b[len(magic):]
	host, level, _ := bytes.Cut(b[12:], []byte("\n"))
	g := Game{
		ID: binary.LittleEndian.Uint32(b), Address: netip.AddrPortFrom(from, binary.LittleEndian.Uint16(b[4:])),
		Players: int(b[10]), Running: b[11]&1 != 0, Locked: b[11]&2 != 0, Dealt: b[11]&4 != 0,
		Host: plain.Name(string(host)), Level: plain.Text(string(level), 2*plain.MaxName),
	}
	if origin := netip.AddrFrom4([4]byte(b[6:10])); !origin.IsUnspecified() {
		g.Origin = origin
	}
	return g, g.Address.Port() != 0
}
