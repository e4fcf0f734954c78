package lobby

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/user/plain"
)

// HelloWithin is how long a connection may take to say who it is.
const HelloWithin = 30 * time.Second

// A caller is a connection that has yet to say hello.
type caller struct {
	Opened
	openedAt time.Duration
}

func (e Opened) apply(r *Room) { r.callers = append(r.callers, caller{e, r.now}) }

func (r *Room) takeCaller(conn Conn) (c caller, ok bool) {
	i := slices.IndexFunc(r.callers, func(c caller) bool { return c.Conn == conn })
	if i < 0 {
		return c, false
	}
	c = r.callers[i]
	r.callers = slices.Delete(r.callers, i, i+1)
	return c, true
}

func (r *Room) dismissCallers() {
	for len(r.callers) > 0 && r.now-r.callers[0].openedAt > HelloWithin {
		r.outputs, r.callers = append(r.outputs, Output{Conn: r.callers[0].Conn, HangUp: true}), r.callers[1:]
	}
}

func (r *Room) refuse(c caller, why Message) {
	r.outputs = append(r.outputs, Output{Conn: c.Conn, Message: &why, HangUp: true})
}

// greet answers a caller's first message.
func (r *Room) greet(c caller, hello *Hello) {
	if hello == nil {
		r.outputs = append(r.outputs, Output{Conn: c.Conn, HangUp: true})
		return
	}
	switch code := r.vet(c, hello); {
	case code != "":
		r.refuse(c, Refusal{Code: code}.Message())
	case hello.Rival != nil:
		r.answerRival(c, *hello.Rival)
	default:
		r.admit(c, hello)
	}
}

// vet returns why a caller may not come in, or "". Only a member needs no passcode.
func (r *Room) vet(c caller, hello *Hello) Code {
	id, wantsItsOwn := IDOf(c.Key), hello.Only || hello.Rival != nil
	switch m := r.member(id); {
	case wantsItsOwn && hello.Evening != r.state.Evening:
		return OtherEvening
	case m != nil && m.Key != c.Key:
		return Malformed
	case m != nil, id == r.state.Host, id == r.state.Opener:
		return ""
	case r.isBanned(id, deviceOf(hello)):
		return Banned
	case hello.Rival != nil:
		return ""
	}
	if code := r.checkPasscode(c.From, hello); code != "" {
		return code
	}
	if r.count(isPresent) >= MaxPresent {
		return Full
	}
	return ""
}

func deviceOf(hello *Hello) ID {
	if hello.Device == "" {
		return 0
	}
	return hashOf([]byte(hello.Device))
}

func (r *Room) isBanned(id, device ID) bool {
	return slices.ContainsFunc(r.state.Bans, func(b Ban) bool {
		sameMachine := device != 0 && b.Device == device
		return b.ID == id || sameMachine
	})
}

func (r *Room) admit(c caller, hello *Hello) {
	m := r.member(IDOf(c.Key))
	if m == nil {
		m = r.receiveStranger(c.Key, hello)
	}
	r.hangUp(m, nil) // It may have an earlier connection, which is not yet known to be dead.
	restarted := m.process != hello.Process
	if restarted && m.process != "" {
		r.takeChoices(m, hello.Self)
	}
	m.Away, m.Browser, m.conn, m.Device, m.process = false, hello.Self.Browser, c.Conn, cmp.Or(m.Device, deviceOf(hello)), hello.Process
	m.heardAt, m.pingedAt, m.probe, m.vouchers = r.now, r.now, append([]byte{probeMark}, r.secret(probeSize-1)...), nil
	if own := hello.Self.Addresses.Own; !m.Browser && !r.state.IsServed() {
		m.Addresses = Addresses{Own: own, Seen: netip.AddrPortFrom(c.From, own.Port())}
		// A page's handshake is no measure of its link, because the page is busy starting.
		m.roundTrips = [...]time.Duration{c.RoundTrip, c.RoundTrip, c.RoundTrip}
	}
	m.connectedAt, m.PastHeld = c.openedAt, 0
	m.Ping = int(m.roundTrip().Milliseconds()) + 1
	if slices.Contains(r.state.Seniors, c.Key) {
		r.state.Seniors = slices.DeleteFunc(slices.Clone(r.state.Seniors), func(key identity.Key) bool { return key == c.Key })
	}
	r.resumePart(m, hello.Report, restarted)
	r.takeReport(m, hello.Report)
	r.followMatches()
	r.seatArrival(m)
}

// enrol makes a member who is away, at the back of the queue.
func (r *Room) enrol(key identity.Key, choices Member) *member {
	if len(r.members) >= MaxMembers {
		r.forget(r.longestAway())
	}
	m := &member{Member: Member{ID: IDOf(key), Key: key, Seat: NoSeat, Away: true}, lastSeat: NoSeat, awaySince: r.now}
	r.takeChoices(m, choices)
	r.sendToBack(m)
	r.members = append(r.members, m)
	return m
}

func (r *Room) longestAway() (longest *member) {
	for _, m := range r.members {
		if !m.Away {
			continue
		}
		if longest == nil || m.awaySince < longest.awaySince {
			longest = m
		}
	}
	return longest
}

// takeChoices takes what a process was started with. One that only connects again keeps what the room has.
func (r *Room) takeChoices(m *member, self Member) {
	r.setName(m, self.Name)
	m.Squad, m.Recruit, m.Watch, m.Ready, m.BigScreen = self.Squad, self.Recruit, self.Watch, false, false
	r.setSpectator(m, self.Spectator)
}

// distinct numbers a name that another member has.
func (r *Room) distinct(name string, self *member) string {
	const numberLength = len(" 200")
	numbered := name
	for n := 2; r.find(func(m *member) bool { return m != self && SameName(m.Name, numbered) }) != nil; n++ {
		numbered = fmt.Sprintf("%s %d", plain.Text(name, plain.MaxName-numberLength), n)
	}
	return numbered
}
