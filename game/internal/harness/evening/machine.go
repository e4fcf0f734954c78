package evening

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

const firstGuestPort = 40000

type power uint8

const (
	awake     power = iota
	frozen          // Its process is stopped, but its clock and its network run on.
	asleep          // Its clock and its network stop too.
	unplugged       // Its process is gone, and nobody was told.
)

// A machine is a desktop or a phone, and the person at it.
type machine struct {
	number int
	power  power
	side   int // Machines reach those on the same side.
	clock  time.Duration
	disk   *party.Saved
	code   lobby.RoomCode // code is that of the room on a server that it has been in.
	// secret is that of its latest process, and id follows from it. A tab's outlives a reload.
	secret identity.Secret
	id     lobby.ID

	arrival step // arrival is how its process is started.
	habit   habit
	process *process
}

func (m *machine) address() netip.Addr { return netip.AddrFrom4([4]byte{10, 0, 0, byte(m.number)}) }
func (m *machine) isPhone() bool       { return m.arrival.has("phone") }
func (m *machine) name() string        { return fmt.Sprint("M", m.number) }

// isPlaying reports whether it has a seat in its latest match.
func (m *machine) isPlaying() bool {
	return m.process != nil && m.process.game() != nil && m.process.game().progress.Playing
}

// resumes reports whether a new process goes on from what the last one saved.
func (m *machine) resumes() bool {
	if m.disk == nil {
		return false
	}
	return m.disk.Running || m.arrival.verb == "host"
}

func (r *run) machine(number int) *machine {
	if i := slices.IndexFunc(r.machines, func(m *machine) bool { return m.number == number }); i >= 0 {
		return r.machines[i]
	}
	r.machines = append(r.machines, &machine{number: number})
	return r.machines[len(r.machines)-1]
}

// running returns the processes whose parties have not ended.
func (r *run) running() (processes []*process) {
	for _, m := range r.machines {
		if m.process != nil && m != r.server && !m.process.hasEnded() {
			processes = append(processes, m.process)
		}
	}
	return processes
}

func (r *run) arrive(m *machine, s step) {
	r.kill(m)
	m.arrival, m.disk, m.id, m.code, m.habit = s, nil, 0, "", habitOf(s)
	r.start(m)
}

func (r *run) start(m *machine) {
	if m.arrival.verb == "" {
		r.failf("machine %d has never been started", m.number)
		return
	}
	if m.arrival.verb == "serve" {
		r.startServer(m)
		return
	}
	level, _ := loadLevel() // Run has checked.
	r.processes++
	watch := m.arrival.has("watch")
	config := party.Config{
		Self:     lobby.Member{Name: m.name(), Squad: sim.DefaultSquad(), Spectator: watch, Watch: watch, Browser: m.isPhone()},
		Passcode: r.typedPasscode, Unattended: m.arrival.has("unattended"),
		Secret: sha256.Sum256(fmt.Append(nil, r.processes)), Device: m.name(), Process: fmt.Sprint(r.processes),
		Port: uint16(firstGuestPort + r.processes), Shipped: shipped,
	}
	binary.LittleEndian.PutUint64(config.Seed[:], r.dice.Uint64())
	if m.isPhone() && m.id != 0 {
		config.Secret = m.secret
	}
	if m.resumes() {
		config.Saved, config.Secret, config.Port = m.disk, m.disk.Secret, m.disk.Port
	}
	if m.arrival.verb == "host" {
		config.Host, config.Port = &party.Hosting{Settings: r.settings(), Level: level}, lobby.DefaultPort
	} else {
		via := r.machine(append(slices.Clone(m.arrival.numbers[1:]), 1)[0])
		config.Address = netip.AddrPortFrom(via.address(), lobby.DefaultPort).String()
	}
	if r.server != nil {
		config.Address, config.Link = "", lobby.Link{Server: serverURL, Code: m.code}
		if m.code != "" && m.isPhone() {
			config.Host = nil // A page that is reloaded has the code in its address.
		} else if m.code == "" {
			config.Link.Code = r.code
		}
	}
	p := &process{run: r, machine: m, config: config, key: config.Secret.Key()}
	m.process, m.power, m.secret, m.id = p, awake, config.Secret, lobby.IDOf(p.key)
	if m.isHostile() {
		p.forger, p.config.Passcode, r.hostileIDs = &forger{}, r.passcode, append(r.hostileIDs, m.id)
	}
	r.unattended[m.id] = config.Unattended
	var effects []party.Effect
	p.party, effects = party.New(m.clock, p.config)
	p.carryOut(effects)
}

// shipped is party.Config's. Its default is the map on which every evening here begins.
func shipped(fingerprint string) *levels.Level {
	level, _ := loadLevel() // Run has checked.
	if fingerprint != "" {
		level, _ = levels.ShippedWith(fingerprint)
	}
	return level
}

func (r *run) settings() lobby.Settings {
	spec := match.NewSpec(uint64(r.seed), sim.Short)
	spec.Frames, spec.Live, spec.Setup.Planning = tick.Frame(r.frames), true, false
	if r.past > 0 {
		spec.Past = r.busyPast()
		spec.Frames += spec.Past.Frames
	}
	return lobby.Settings{Spec: spec, Players: r.players, Matches: r.matches, Rotation: r.rotation, ManualStart: r.manual, Tables: r.tables, Final: r.final}
}

// busyPast returns a past of as many commands as the scenario says. They hardly compress, and no unit obeys them.
func (r *run) busyPast() match.Past {
	const frames, unknownOrder = 30, 0xfe
	dice, commands := rand.New(rand.NewPCG(uint64(r.seed), 2)), make([]tick.Command, r.past)
	for i := range commands {
		commands[i] = tick.Command{Frame: tick.Frame(1 + i*frames/r.past), Data: tick.Payload{unknownOrder}}
		binary.LittleEndian.PutUint64(commands[i].Data[1:], dice.Uint64())
	}
	return match.PackPast(frames, commands)
}

// kill ends a process. Its machine closes its connections.
func (r *run) kill(m *machine) {
	if p := m.process; p != nil {
		for _, e := range slices.Clone(p.ends) {
			p.hangUp(e.conn)
		}
	}
	m.process, m.power = nil, awake
}

func (r *run) runMachine(m *machine) {
	if m.power != asleep {
		m.clock += stepTime
	}
	p := m.process
	if p == nil || m.power != awake {
		return
	}
	if p.hall != nil {
		p.serve()
		return
	}
	if r.now%lobby.TickInterval == 0 {
		p.tendLinks()
		p.tell(party.Tick{})
	}
	for _, g := range slices.Concat(p.games, p.followed) {
		g.pump()
	}
	p.followed = slices.DeleteFunc(p.followed, func(g *game) bool { return g.done })
	last := p.game()
	p.games = slices.DeleteFunc(p.games, func(g *game) bool { return g.done && g != last })
	r.act(p)
	r.forge(p)
	for ; len(p.pending) > 0; p.pending = p.pending[1:] {
		if !p.takeForForger(p.pending[0]) {
			p.carryOut(p.party.Handle(m.clock, p.pending[0]))
		}
	}
	if code := p.party.State().Link.Code; code != "" {
		m.code, r.code = code, code
	}
	p.wasIn = p.wasIn || p.party.State().Connected
	if p.hasEnded() && p.isForging() && p.ports == nil {
		return // Its changed client goes on calling.
	}
	if p.hasEnded() && p.ports != nil {
		r.disturbedAt, r.faulted = r.now, true
	}
	if p.hasEnded() && !p.isInMatch() {
		r.enforceFairFailure(p)
		r.kill(m)
	}
}
