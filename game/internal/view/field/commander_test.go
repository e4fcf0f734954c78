package field

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/audio"
	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// A desk is a player at the start of the tutorial, with a link that only takes notes.
type desk struct {
	*Field
	ui      *ui.UI
	view    sim.View
	mouse   canvas.Point
	orders  []sim.Order
	pings   []bot.PingKind
	answers []string
}

func (d *desk) Order(o sim.Order) (tick.Frame, error) {
	d.orders = append(d.orders, o)
	return 30, nil
}

func (d *desk) PingAs(kind bot.PingKind, _ fixedpoint.Vec) error {
	d.pings = append(d.pings, kind)
	return nil
}

var (
	terrain = render.NewTerrain(tutorial.Level())
	screen  = ui.New()
	road    = canvas.Pt(14.5, 13.5)
)

func sit(t *testing.T) *desk {
	d, choices, sound := &desk{ui: screen, mouse: canvas.Pt(320, 180)}, settings.Default(), radio.New(audio.NewMixer())
	sound.Observe = func(p radio.Playing) { d.answers = append(d.answers, p.Name) }
	world, err := sim.New(terrain.Level(), tutorial.Drills[0].Setup(), 0)
	if err == nil {
		d.Field, err = New(terrain, sound, &choices)
	}
	if err != nil {
		t.Fatal(err)
	}
	screen.In = input.State{}
	world.View(&d.view)
	d.Command(d, 0)
	d.frame(input.Sample{})
	return d
}

func (d *desk) frame(sample input.Sample) {
	sample.Mouse = d.mouse
	d.ui.Begin(640, 360, 1, sample, 1.0/60)
	d.Show(d.ui, d.ui.Bounds(), render.Moment{View: &d.view, Speed: 1})
	d.ui.End()
}

const left, right = 0, 1

func (d *desk) click(button int, world canvas.Point, held ...ebiten.Key) {
	d.mouse = d.Camera.ToScreen(world)
	sample := input.Sample{Held: held}
	sample.Pressed[button] = true
	d.frame(sample)
}

func (d *desk) press(action binding.Action) {
	d.frame(input.Sample{Struck: []ebiten.Key{input.Key(d.settings.Keys[action])}})
}

func TestAnOrderShowsAndSoundsOnTheFrameOfTheClick(t *testing.T) {
	d := sit(t)
	d.click(left, d.Scene.Position(0))
	d.click(right, road)
	if len(d.orders) != 1 || d.orders[0].Kind != sim.OrderMove || render.Place(d.orders[0].Point).Dist(road) > 0.01 {
		t.Fatalf("sent %+v", d.orders)
	}
	if len(d.answers) != 1 || d.Channel.Bubbles[0].Text != d.answers[0] {
		t.Errorf("heard %q and read %q", d.answers, d.Channel.Bubbles[0].Text)
	}
	routed := slices.ContainsFunc(d.shown.Routes, func(r render.Route) bool { return len(r.Points) > 0 })
	if len(d.shown.Pending) != 1 || d.shown.Pending[0].Due != 30 || !routed {
		t.Errorf("drew %+v", d.shown)
	}
}

func TestEveryOrderHasAKey(t *testing.T) {
	for action, kind := range map[binding.Action]sim.OrderKind{
		binding.Move: sim.OrderMove, binding.Attack: sim.OrderAttack, binding.Special: sim.OrderSpecial, binding.Face: sim.OrderFace,
		binding.Crouch: sim.OrderStance, binding.Stop: sim.OrderStop, binding.Retreat: sim.OrderRetreat,
	} {
		d := sit(t)
		d.press(binding.Unit1)
		d.press(action)
		d.click(left, road, ebiten.KeyShiftLeft)
		armed := action <= binding.Face
		if len(d.orders) != 1 || d.orders[0].Kind != kind || d.orders[0].Queued != armed {
			t.Errorf("%v sent %+v", action, d.orders)
		}
	}
}

func TestAGroupGetsACommandEachAndOneVoice(t *testing.T) {
	for _, classic := range []bool{false, true} {
		d := sit(t)
		d.Commander.Classic = classic
		d.press(binding.Unit1)
		d.mouse = d.Camera.ToScreen(canvas.Pt(4, 10))
		d.frame(input.Sample{Down: [3]bool{true}})
		d.mouse = d.Camera.ToScreen(canvas.Pt(10, 17))
		d.frame(input.Sample{})
		d.click(right, road)
		places := map[fixedpoint.Vec]bool{}
		for _, o := range d.orders {
			places[o.Point] = true
		}
		if want := map[bool]int{false: 3, true: 1}[classic]; len(d.orders) != want || len(places) != want || len(d.answers) != 1 {
			t.Errorf("classic %v: sent %+v and heard %q", classic, d.orders, d.answers)
		}
	}
}

func TestAnImpossibleOrderIsRefusedAndNotSent(t *testing.T) {
	d := sit(t)
	d.view.Frame, d.view.Units[0].SpecialAt = 1, 900
	d.press(binding.Unit1)
	d.press(binding.Special)
	d.click(left, road)
	if len(d.orders) != 0 || !slices.Equal(d.answers, []string{"Not ready!"}) {
		t.Errorf("sent %+v and heard %q", d.orders, d.answers)
	}
}

func TestTapTapOrdersAndADragOnlyPans(t *testing.T) {
	d := sit(t)
	touch := func(path ...canvas.Point) {
		for _, at := range path {
			d.frame(input.Sample{Fingers: []canvas.Point{at}})
		}
		d.frame(input.Sample{})
	}
	touch(d.Camera.ToScreen(d.Scene.Position(1)))
	before := d.Camera.Centre
	touch(canvas.Pt(500, 100), canvas.Pt(436, 100))
	if moved := d.Camera.Centre.Sub(before); moved != canvas.Pt(2, 0) || len(d.orders) != 0 {
		t.Errorf("a drag moved the camera by %v and sent %+v", moved, d.orders)
	}
	touch(d.Camera.ToScreen(road))
	if len(d.orders) != 1 || d.orders[0].Unit != 1 {
		t.Errorf("sent %+v", d.orders)
	}
}

func TestTheWheelZoomsAtTheCursorAndAKeyPingsThere(t *testing.T) {
	d := sit(t)
	d.mouse = d.Camera.ToScreen(road)
	d.frame(input.Sample{Wheel: 2})
	if under := d.Camera.ToWorld(d.mouse); under.Dist(road) > 1e-6 || d.Camera.Zoom <= 1 {
		t.Errorf("at zoom %v the cursor is on %v", d.Camera.Zoom, under)
	}
	d.press(binding.Ping)
	d.press(binding.PingDanger)
	d.press(binding.PingDefend)
	if !slices.Equal(d.pings, []bot.PingKind{bot.PingAttack, bot.PingDanger, bot.PingDefend}) {
		t.Errorf("pinged %v", d.pings)
	}
}

func TestTheCameraFindsASquadThatMovedWhileTheMatchWasCaughtUpWith(t *testing.T) {
	d := sit(t)
	for _, id := range d.Commander.Squad() {
		d.view.Units[id].Pos = render.Vec(road.Moved(20, float64(id)))
	}
	d.Show(d.ui, d.ui.Bounds(), render.Moment{View: &d.view, Speed: 1, Jumped: true})
	if sees := d.Camera.Sees(); !sees.Contains(d.Scene.Position(1)) {
		t.Errorf("the camera sees %v, and the squad is at %v", sees, d.Scene.Position(1))
	}
}
