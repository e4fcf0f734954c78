package bot

// A PingKind is what a ping asks of the allies.
type PingKind uint8

// The kinds of ping.
const (
	PingAttack PingKind = iota // go there, and fight for it
	PingDefend                 // go there, and hold it
	PingDanger                 // keep away
	PingKinds
)

func (k PingKind) String() string {
	return [...]string{"attack", "defend", "danger", "unknown"}[min(k, PingKinds)]
}
