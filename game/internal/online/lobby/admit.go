package lobby

import (
	"crypto/subtle"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/user/plain"
)

// HelloWithin is how long a connection may take to say who it is.
const HelloWithin = 30 * time.Second

// A caller is a connection that has yet to say hello.
type caller struct {
	conn   Conn
	from   netip.Addr
	opened time.Duration
}

func (e Opened) befall(r *Room) { r.callers = append(r.callers, caller{e.Conn, e.From, r.now}) }

func (r *Room) takeCaller(conn Conn) (c caller, ok bool) {
	i := slices.IndexFunc(r.callers, func(c caller) bool { return c.conn == conn })
	if i < 0 {
		return c, false
	}
	c = r.callers[i]
	r.callers = slices.Delete(r.callers, i, i+1)
	return c, true
}

func (r *Room) dismissCallers() {
	for len(r.callers) > 0 && r.now-r.callers[0].opened > HelloWithin {
		r.outputs, r.callers = append(r.outputs, Output{Conn: r.callers[0].conn, HangUp: true}), r.callers[1:]
	}
}

func (r *Room) refuse(c caller, why Message) {
	r.outputs = append(r.outputs, Output{Conn: c.conn, Message: &why, HangUp: true})
}

// greet answers a caller's first message.
func (r *Room) greet(c caller, hello *Hello) {
	if hello == nil {
		r.outputs = append(r.outputs, Output{Conn: c.conn, HangUp: true})
		return
	}
	if refusal, mismatch := hello.Mismatch(); mismatch {
		r.refuse(c, refusal)
		return
	}
	id := IDOf(hello.Token)
	ofEvening := subtle.ConstantTimeCompare([]byte(hello.Evening), []byte(r.state.Evening)) == 1
	switch code := r.vet(c, hello, id, ofEvening); {
	case code != "":
		r.refuse(c, Refusal{Code: code}.Message())
	case hello.Rival != nil:
		r.weigh(c, hello.Rival)
	default:
		r.admit(c, hello, id, ofEvening)
	}
}

// vet returns why a caller may not come in, or "".
func (r *Room) vet(c caller, hello *Hello, id ID, ofEvening bool) Code {
	wantsItsOwn := hello.Only || hello.Rival != nil
	switch {
	case wantsItsOwn && !ofEvening:
		return OtherEvening
	case id == r.state.Host || r.member(id) != nil:
		return ""
	case r.isBanned(id, deviceOf(hello)):
		return Banned
	case hello.Rival != nil:
		return ""
	}
	if !ofEvening {
		if code := r.checkPasscode(c.from, hello.Passcode); code != "" {
			return code
		}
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
	return IDOf(hello.Device)
}

func (r *Room) isBanned(id, device ID) bool {
	return slices.ContainsFunc(r.state.Bans, func(b Ban) bool {
		sameMachine := device != 0 && b.Device == device
		return b.ID == id || sameMachine
	})
}

func (r *Room) admit(c caller, hello *Hello, id ID, ofEvening bool) {
	m := r.member(id)
	if m == nil {
		m = r.receiveStranger(id, hello, ofEvening)
	}
	r.hangUp(m, nil) // an earlier connection, not yet known to be dead
	restarted := m.process != hello.Process
	if restarted && m.process != "" {
		r.takeChoices(m, hello.Self)
	}
	m.Away, m.Browser, m.conn, m.Device, m.process = false, hello.Self.Browser, c.conn, deviceOf(hello), hello.Process
	m.heardAt, m.pingedAt, m.probe = r.now, r.now, append([]byte{probeMark}, r.secret(probeSize-1)...)
	if own := hello.Self.Addresses.Own; !m.Browser && !r.state.IsServed() {
		m.Addresses = Addresses{Own: own, Seen: netip.AddrPortFrom(c.from, own.Port())}
		// Hello answers the upgrade. A page's does not, while it is busy starting.
		roundTrip := max(r.now-c.opened-time.Duration(hello.Waited)*time.Millisecond, 0)
		m.roundTrips = [...]time.Duration{roundTrip, roundTrip, roundTrip}
	}
	m.connectedAt = c.opened
	m.Ping = int(m.roundTrip().Milliseconds()) + 1
	r.resumePart(m, hello.Report, restarted)
	r.takeReport(m, hello.Report)
	r.followMatch()
	r.seatArrival(m)
}

// enrol makes a member of a stranger, or of someone whom another room of the evening had.
func (r *Room) enrol(id ID, self Member, ofEvening bool) *member {
	if len(r.members) >= MaxMembers {
		r.forget(r.longestAway())
	}
	m := &member{Member: Member{ID: id, Seat: NoSeat, Away: true}, lastSeat: NoSeat}
	r.takeChoices(m, self)
	if ofEvening && self.Turn > 0 {
		m.Turn, m.Muted, m.lastSeat, r.lastTurn = self.Turn, self.Muted, self.Seat, max(r.lastTurn, self.Turn)
	} else {
		r.sendToBack(m)
	}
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
	m.Squad, m.Recruit, m.Watch, m.Ready = self.Squad, self.Recruit, self.Watch, false
	r.setSpectator(m, self.Spectator)
}

// distinct numbers a name that another member has.
func (r *Room) distinct(name string, self *member) string {
	const numberLength = len(" 200")
	numbered := name
	for n := 2; r.find(func(m *member) bool { return m != self && m.Name == numbered }) != nil; n++ {
		numbered = fmt.Sprintf("%s %d", plain.Text(name, plain.MaxName-numberLength), n)
	}
	return numbered
}
