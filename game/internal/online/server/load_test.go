//go:build e2e && !js

package server

import (
	"encoding/binary"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/socket"
	"wilco/game/internal/rules/sim"
)

// Package e2e runs this in a network namespace, against the built program.

const (
	fewRooms, manyRooms, relayingRooms = 100, 1000, 50
	// A player sends each other player so many datagrams a second, of about this size.
	packetRate, packetSize = 10, 64
	measureFor             = 10 * time.Second
	// lateAfter is the delay that is counted for a datagram that does not arrive.
	lateAfter = 3 * time.Second

	loadAddress, metricsAddress = "127.0.0.1:30030", "127.0.0.1:9100"
	megabyte                    = 1e6
)

// A crowd is stand-in members, who answer pings and time the datagrams that they get.
type crowd struct {
	b       *testing.B
	began   time.Time
	rooms   [][]*member
	readers sync.WaitGroup
	lost    atomic.Int32

	mutex  sync.Mutex
	delays []time.Duration
}

type member struct {
	conn *socket.Conn
	id   lobby.ID
	// writing lets its reader answer pings while it plays.
	writing sync.Mutex
}

func (m *member) say(message lobby.Message) {
	m.writing.Lock()
	defer m.writing.Unlock()
	_ = m.conn.Write(socket.FrameOf(&message)) // Its reader finds out.
}

// call comes as if through a proxy, from an address of the room's own.
func (c *crowd) call(room int, code lobby.RoomCode, hello *lobby.Hello) *member {
	from := http.Header{"X-Forwarded-For": {fmt.Sprintf("10.1.%d.%d", room/256, room%256)}}
	conn, _, err := websocket.Dial(c.b.Context(), "ws://"+loadAddress+"/lobby?code="+string(code), &websocket.DialOptions{HTTPHeader: from}) //nolint:bodyclose // the library owns the body
	if err != nil {
		c.b.Fatal(err)
	}
	secret := secretOf(hello.Self.Name)
	m := &member{id: lobby.IDOf(secret.Key())}
	if m.conn, err = socket.Call(c.b.Context(), conn, secret); err != nil {
		c.b.Fatal(err)
	}
	m.say(lobby.Message{Hello: hello})
	return m
}

// listen returns the refusal that ends a connection, if any.
func (c *crowd) listen(m *member, welcomed func()) lobby.Code {
	for {
		message, err := m.conn.Read()
		if err != nil {
			return ""
		}
		switch {
		case message.Relay != nil:
			delay := time.Since(c.began) - time.Duration(binary.LittleEndian.Uint64(message.Relay))
			c.mutex.Lock()
			c.delays = append(c.delays, delay)
			c.mutex.Unlock()
		case message.Ping != 0:
			m.say(lobby.Message{Pong: message.Ping})
		case message.Welcome != nil:
			welcomed()
		case message.Refusal != nil:
			return message.Refusal.Code
		}
	}
}

func eveningOf(room int) lobby.Evening { return lobby.Evening(fmt.Sprint("evening ", room)) }

// fill adds rooms of six until there are so many.
func (c *crowd) fill(rooms int) {
	first := len(c.rooms)
	c.rooms = append(c.rooms, make([][]*member, rooms-first)...)
	for seat := range sim.Seats {
		var waiting sync.WaitGroup
		for room := first; room < rooms; room++ {
			name := fmt.Sprint("Player ", room, " ", seat)
			hello := helloOf(name)
			if seat == 0 {
				hello = openingOf(name, eveningOf(room))
			}
			m := c.call(room, codeOf(fmt.Sprint("Player ", room, " ", 0), eveningOf(room)), hello)
			c.rooms[room] = append(c.rooms[room], m)
			waiting.Add(1)
			answered := sync.OnceFunc(waiting.Done)
			c.readers.Go(func() {
				c.listen(m, answered)
				c.lost.Add(1)
				answered()
			})
		}
		waiting.Wait()
	}
}

// relay has some rooms play wholly by relay, and returns the 99th percentile of the delay.
func (c *crowd) relay() time.Duration {
	const interval, rounds = time.Second / packetRate, int(measureFor / time.Second * packetRate)
	var playing sync.WaitGroup
	for i, room := range c.rooms[:relayingRooms] {
		for seat, m := range room {
			playing.Go(func() {
				time.Sleep(interval * time.Duration(seat*relayingRooms+i) / (sim.Seats * relayingRooms))
				ticker := time.NewTicker(interval)
				defer ticker.Stop()
				for range rounds {
					<-ticker.C
					for _, other := range slices.Concat(room[:seat], room[seat+1:]) {
						datagram := make([]byte, packetSize)
						binary.LittleEndian.PutUint64(datagram, uint64(time.Since(c.began)))
						m.say(lobby.Message{Member: other.id, Relay: datagram})
					}
				}
			})
		}
	}
	playing.Wait()
	time.Sleep(lateAfter)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	const sent = relayingRooms * sim.Seats * (sim.Seats - 1) * rounds
	if len(c.delays) < sent*9/10 {
		c.b.Errorf("%d of %d datagrams have arrived", len(c.delays), sent)
	}
	delays := append(c.delays, slices.Repeat([]time.Duration{lateAfter}, max(sent-len(c.delays), 0))...)
	c.delays = nil
	slices.Sort(delays)
	return delays[sent*99/100]
}

// overstep goes past each limit that does not need the server to be full.
func (c *crowd) overstep() {
	stranger := manyRooms
	refused := func(want lobby.Code, calls int, call func(i int) *member) {
		var last *member
		stranger++
		for i := range calls {
			last = call(i)
			defer last.conn.Close()
			if i < calls-1 {
				_, _ = last.conn.Read() // The server then takes them in order.
			}
		}
		if got := c.listen(last, func() {}); got != want {
			c.b.Errorf("%q, and not %q", got, want)
		}
	}
	open := func(i int, levels ...lobby.Level) *member {
		evening := lobby.Evening(fmt.Sprint("stranger ", stranger, " ", i))
		hello := openingOf("Eve", evening)
		hello.Open.Levels = levels
		return c.call(stranger, codeOf("Eve", evening), hello)
	}
	saying := func(times int, message lobby.Message) func(int) *member {
		return func(i int) *member {
			m := open(i)
			for range times {
				m.say(message)
			}
			return m
		}
	}
	refused(lobby.TooManyCodes, 25, func(int) *member { return c.call(stranger, "BBBBBBBB", helloOf("Eve")) })
	refused(lobby.TooManyRooms, 21, func(i int) *member { return open(i) })
	refused(lobby.LevelTooLarge, 1, func(i int) *member { return open(i, lobby.Level{Packed: make([]byte, lobby.MaxSentLevel+1)}) })
	refused(lobby.TooFast, 1, saying(30, lobby.Message{Chat: &lobby.Line{Text: "hello"}}))
	refused(lobby.TooLarge, 1, saying(1, lobby.Message{Offer: strings.Repeat("x", lobby.MaxRequest)}))
}

func (c *crowd) await(what string, holds func() bool) {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.b.Fatal("waited a minute for", what)
		}
	}
}

// metric is 0 while the server does not answer.
func metric(name string) float64 {
	response, err := http.Get("http://" + metricsAddress + "/metrics")
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	_, rest, _ := strings.Cut(string(text), "\n"+name+" ")
	line, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.ParseFloat(line, 64)
	return value
}

func memory() float64 { return metric("process_resident_memory_bytes") }

// coresDuring returns the server's share of one core, for work that lasts measureFor.
func coresDuring(do func()) float64 {
	used := metric("process_cpu_seconds_total")
	do()
	return (metric("process_cpu_seconds_total") - used) / measureFor.Seconds()
}

func BenchmarkAThousandRooms(b *testing.B) {
	server := exec.CommandContext(b.Context(), os.Getenv("WILCO_BIN"), "serve", "--listen", loadAddress, "--metrics", metricsAddress, "--proxy", "127.0.0.1")
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = server.Wait() }) // Its context has killed it.
	defer http.DefaultClient.CloseIdleConnections()
	c := &crowd{b: b, began: time.Now()}
	c.await("the server", func() bool { return memory() > 0 })
	empty, goroutines := memory(), metric("go_goroutines")

	costs := map[int]float64{}
	for _, rooms := range []int{fewRooms, manyRooms} {
		c.fill(rooms)
		waiting := coresDuring(func() { time.Sleep(measureFor) })
		var delay time.Duration
		relaying := coresDuring(func() { delay = c.relay() })
		costs[rooms] = (memory() - empty) / float64(rooms)
		b.Logf("%d rooms: %.0f MB, %.0f kB a room, %.1f%% of a core; with %d relaying, %.1f%%, and 99%% of datagrams within %.1f ms",
			rooms, memory()/megabyte, costs[rooms]/1000, 100*waiting, relayingRooms, 100*relaying, delay.Seconds()*1000)
	}
	var honest sync.WaitGroup
	honest.Go(func() { c.relay() })
	c.overstep()
	honest.Wait()
	full := memory()
	if lost := c.lost.Load(); lost > 0 || full > 1000*megabyte || costs[manyRooms] > 1.5*costs[fewRooms] {
		b.Errorf("%d members lost, in %.0f MB; bytes a room: %v", lost, full/megabyte, costs)
	}

	for _, m := range slices.Concat(c.rooms...) {
		m.say(lobby.Message{Goodbye: true})
	}
	c.readers.Wait()
	const spareGoroutines = 2
	c.await("the goroutines to end", func() bool { return metric("go_goroutines") <= goroutines+spareGoroutines })
	c.await("three quarters of the memory to return", func() bool { return memory()-empty < (full-empty)/4 })
	b.Logf("%.0f MB before, %.0f MB at the most, %.0f MB after", empty/megabyte, full/megabyte, memory()/megabyte)
}
