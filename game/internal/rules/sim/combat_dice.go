package sim

// A purpose keeps apart the dice that one object rolls in one frame.
type purpose uint32

const (
	rollHit purpose = iota
	rollScatter
	rollReload
	rollFuse
)

// roll returns a number from 0 to sides-1. It is a hash, not a sequence, so a
// late order on one flank rerolls nothing on the other.
func (w *World) roll(object objectID, p purpose, sides int32) int32 {
	h := scramble(w.score.Seed[0] ^ uint32(w.frame))
	h = scramble(h + w.score.Seed[1] + uint32(object)<<4 + uint32(p))
	return int32(uint64(h) * uint64(sides) >> 32)
}

func scramble(h uint32) uint32 {
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return h ^ h>>16
}
