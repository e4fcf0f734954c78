package commander

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

const actArgument = "act"

// TestMain doubles as the program under command, so that the tests need no other.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == actArgument {
		act(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

// act copies what it reads to its standard error, and answers the first view in some manner.
func act(manner string) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		fmt.Fprintln(os.Stderr, lines.Text())
		switch {
		case strings.HasPrefix(manner, "timed"):
			actTimed(manner, lines.Text())
		case !strings.HasPrefix(lines.Text(), `{"view"`):
		case manner == "hang":
			time.Sleep(time.Minute)
		case manner == "crash":
			os.Exit(3)
		case manner == "stutter":
			fmt.Print("[]\n[]\n[]\n")
		case manner == "ramble":
			fmt.Print(strings.Repeat("[", 2*maxLine))
		default:
			fmt.Println(manner)
			manner = "[]"
		}
	}
}

// actTimed stops unit 0 in its answer to the view of frame 20. It may add lines that are no answers.
func actTimed(manner, heard string) {
	switch {
	case strings.HasPrefix(heard, `{"view":{"frame":20,`):
		fmt.Println(`[{"units": [0], "kind": "stop"}]`)
	case strings.HasPrefix(heard, `{"view"`), manner == "timed, and greets":
		fmt.Println("[]")
	}
	if manner == "timed, with blanks" {
		fmt.Print("\n \r\n")
	}
}

// A session is a program in seat 0 of the village, whose orders run at once.
type session struct {
	*Commander
	world   *sim.World
	heard   bytes.Buffer
	given   []sim.Order
	failure error
}

func newSession(t testing.TB, manner string, wait bool) *session {
	level, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	s := &session{}
	if s.world, err = sim.New(level, sim.NewSetup(1, sim.Short), 0); err != nil {
		t.Fatal(err)
	}
	config := Config{Command: fmt.Sprintf("'%s' %s '%s'", os.Args[0], actArgument, manner), Wait: wait, Stderr: &s.heard}
	config.OnFailure = func(err error) { s.failure = err }
	s.Commander = New(t.Context(), config)
	return s
}

func (s *session) play(frames tick.Frame) error {
	defer func() { s.Close(s.world.Outcome()) }()
	for s.world.Frame() <= frames {
		orders := s.Think(s.world.Intel(sim.Amber), 30)
		if s.failure != nil {
			return s.failure
		}
		var commands []tick.Command
		for _, o := range orders {
			s.given, commands = append(s.given, o), append(commands, tick.Command{Data: o.Encode()})
		}
		s.world.Step(commands)
	}
	return nil
}

func (s *session) lines() []string { return strings.Split(strings.TrimSpace(s.heard.String()), "\n") }

func (s *session) refused(t *testing.T, line int) (reasons []string) {
	var m struct{ View struct{ Refused []refusal } }
	if err := json.Unmarshal([]byte(s.lines()[line]), &m); err != nil {
		t.Fatal(err)
	}
	for _, r := range m.View.Refused {
		reasons = append(reasons, fmt.Sprint(r.Unit, " ", r.Reason))
	}
	return reasons
}

func TestAProgramIsGreetedShownItsTeamsViewsAndToldTheEnd(t *testing.T) {
	s := newSession(t, `[{"units": [0, 1, 2], "kind": "attack", "x": 30.5, "y": 28.5}]`, true)
	if err := s.play(30); err != nil {
		t.Fatal(err)
	}
	starts := []string{
		`{"hello":{"version":1,"seat":0,"team":"amber","delay":30,`,
		`{"view":{"frame":10,"units":[{"id":0,"seat":0,"team":"amber","role":"rifleman","x":`,
		`{"view":{"frame":20,`, `{"view":{"frame":30,`, `{"end":{"winner":null}}`,
	}
	if !slices.EqualFunc(s.lines(), starts, strings.HasPrefix) {
		t.Fatalf("it was told %.100q", s.lines())
	}
	if view := s.lines()[1]; strings.Contains(view, `"team":"blue"`) || !strings.Contains(view, `"owner":null`) {
		t.Errorf("the first view shows the enemy, or no neutral flag: %s", view)
	}
	if len(s.given) != 3 || s.given[0].Kind != sim.OrderAttack || s.given[0].Point == s.given[1].Point {
		t.Errorf("a group did not spread out: %+v", s.given)
	}
}

func TestTheNextViewSaysWhyAnOrderWasRefused(t *testing.T) {
	s := newSession(t, `[{"units": [7, -1], "kind": "stop"}, {"kind": "call", "call": "flare", "x": 9, "y": 9}, {"units": [0], "kind": "attack", "target": 20}]`, true)
	if err := s.play(30); err != nil {
		t.Fatal(err)
	}
	if got := s.refused(t, 2); !slices.Equal(got, []string{"7 not_your_unit", "-1 not_your_unit", "0 recharging", "0 no_target"}) {
		t.Errorf("refused: %q", got)
	}
	if got := s.refused(t, 3); len(got) > 0 {
		t.Errorf("refused again: %q", got)
	}
}

func TestOrdersBeyondTheLimitAreRefused(t *testing.T) {
	s := newSession(t, "["+strings.Repeat(`{"units": [0], "kind": "stop"},`, 99)+`{"units": [0], "kind": "stop"}]`, true)
	if err := s.play(20); err != nil {
		t.Fatal(err)
	}
	if got := s.refused(t, 2); len(s.given) != maxOrders || len(got) != maxRefusals || got[0] != "0 too_many_orders" {
		t.Errorf("%d orders were given, and these refused: %q", len(s.given), got)
	}
}

func TestAFailureIsNamed(t *testing.T) {
	for manner, want := range map[string]string{
		"crash":                              "stopped before the match did (exit status 3)",
		"ramble":                             "a line of more than 64 KB",
		"thinking...":                        `wrote "thinking...": an answer is a JSON list`,
		`[{"units": [0], "kind": "dance"}]`:  `order 1: the kind "dance" is not one of move, attack,`,
		`[{"units": [0], "kind": "move"}]`:   `move needs "x" and "y"`,
		`[{"unit": 0, "kind": "stop"}]`:      `it needs "units"`,
		`[{"units": [0.5], "kind": "stop"}]`: `"units" has 0.5, which is not a unit's id`,
		"stutter":                            "when no answer was due",
		`[{"units": 0, "kind": "stop"}]`:     `"units" cannot be this number`,
	} {
		if err := newSession(t, manner, true).play(20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", manner, err, want)
		}
	}
}

func TestLinesThatAreNoAnswersDelayNoOrder(t *testing.T) {
	for _, manner := range []string{"timed", "timed, with blanks", "timed, and greets"} {
		s := newSession(t, manner, true)
		if err := s.play(20); err != nil || len(s.given) != 1 {
			t.Errorf("%s: by frame 20 it has given %+v, %v", manner, s.given, err)
		}
	}
}

func TestInARealMatchAReplyToHelloDelaysNoOrder(t *testing.T) {
	s := newSession(t, "timed, and greets", false)
	defer s.Close(sim.Outcome{})
	for deadline := time.Now().Add(firstPatience); len(s.given) == 0 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.given = append(s.given, s.Think(s.world.Intel(sim.Amber), 30)...)
		if s.world.Frame() < 20 {
			s.world.Step(nil)
		}
	}
	if len(s.given) != 1 || s.failure != nil {
		t.Errorf("with no view after that of frame 20, it has given %+v, %v", s.given, s.failure)
	}
}

func TestAViewTellsOfTheWaveAndTheMedal(t *testing.T) {
	for name, want := range map[string]string{
		"village": `"wave":null,"medal":null`,
		"abbey":   `"wave":{"number":1,"of":12,"starts_in":450,"beaten":0},"medal":null`,
		"patrol":  `"wave":null,"medal":{"time":0,"time_target":`,
	} {
		world, err := sim.New(simtest.Level(t, name), sim.NewSetup(1, sim.Short), 0)
		if err != nil {
			t.Fatal(err)
		}
		var v sim.View
		world.Intel(sim.Amber).View(&v)
		if line, _ := json.Marshal(newView(&v, world.Intel(sim.Amber), 0, nil)); !strings.Contains(string(line), want) {
			t.Errorf("%s: %s", name, line[bytes.Index(line, []byte(`"wave"`)):])
		}
	}
}

func TestARealMatchDoesNotWaitForASilentProgram(t *testing.T) {
	s := newSession(t, "hang", false)
	err := s.play(60 * tick.Rate)
	if seconds := s.world.Frame() / tick.Rate; err == nil || !strings.Contains(err.Error(), "gave no answer for 10s") || seconds != 10 {
		t.Errorf("after %d s of the match: %v", seconds, err)
	}
}

func TestAnswersReadAlikeHoweverTheyAreWritten(t *testing.T) {
	want, _ := parseAnswer([]byte(`[{"units":[1],"kind":"move","x":3,"y":4.5,"facing":270}]`))
	for _, line := range []string{
		byteOrderMark + `[{"units":[1],"kind":"move","x":3,"y":4.5,"facing":270}]` + "\r",
		` [ {"kind": "MOVE", "y": 45e-1, "x": 3.0, "units": [1.0], "facing": -90, "target": null, "why": "because"} ] `,
	} {
		if got, err := parseAnswer([]byte(line)); err != nil || got[0].Order != want[0].Order || got[0].units[0] != 1 {
			t.Errorf("%q: %+v, %v", line, got, err)
		}
	}
	for _, nothing := range []string{"null", "[]"} {
		if got, err := parseAnswer([]byte(nothing)); len(got) > 0 || err != nil {
			t.Errorf("%q: %+v, %v", nothing, got, err)
		}
	}
}

func TestEveryReasonHasAName(t *testing.T) {
	if i := slices.Index(reasons[1:], ""); i >= 0 {
		t.Errorf("%q has none", sim.Reason(i+1))
	}
}

func TestACommandIsSplitWithoutAShell(t *testing.T) {
	words, err := Words(` py  "my bots\a.py" '' $HOME;x='a b'`)
	if err != nil || !slices.Equal(words, []string{"py", `my bots\a.py`, "", "$HOME;x=a b"}) {
		t.Errorf("%q, %v", words, err)
	}
	for _, bad := range []string{"", " ", `py "a.py`, "./no-such-program"} {
		if Check(bad) == nil {
			t.Errorf("%q passes", bad)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add(`py "a b" c`)
	f.Fuzz(func(t *testing.T, command string) {
		if words, err := Words(command); (err == nil) != (len(words) > 0) {
			t.Fatal(words, err)
		}
	})
}

func FuzzAnswer(f *testing.F) {
	f.Add(`[{"units":[0,1,4],"kind":"attack","x":44.5,"y":1e99,"facing":7,"queued":true},{"units":[2],"kind":"special","target":16}]`)
	level, _ := levels.Load("outpost")
	world, _ := sim.New(level, sim.NewSetup(1, sim.Short), 0)
	f.Fuzz(func(t *testing.T, line string) {
		c := Commander{Config: Config{Stderr: io.Discard}}
		requests, _ := parseAnswer([]byte(line))
		for _, r := range requests {
			c.obey(world.Intel(sim.Amber), r)
		}
		for _, o := range c.orders {
			if _, ok := sim.Decode(0, o.Encode()); !ok || o.Unit.Seat() != 0 || len(c.orders) > maxOrders {
				t.Fatalf("%+v, of %d", o, len(c.orders))
			}
		}
	})
}
