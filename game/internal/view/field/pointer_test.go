package field

import (
	"runtime"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/worker"
)

func (d *desk) wait(seconds float64) {
	for range int(seconds * 60) {
		d.frame(input.Sample{})
	}
}

// hold rests a finger on a point of the world, slides it by a step, and ends with a sample.
func (d *desk) hold(world, slide canvas.Point, end input.Sample) {
	at := d.Camera.ToScreen(world)
	for range 30 {
		d.frame(input.Sample{Fingers: []canvas.Point{at}})
	}
	d.frame(input.Sample{Fingers: []canvas.Point{at.Add(slide)}})
	d.frame(end)
	d.frame(input.Sample{})
}

func TestDraggingSetsTheFacingAndASlipDoesNot(t *testing.T) {
	for _, drag := range []float64{10, 60} {
		for _, touch := range []bool{false, true} {
			d := sit(t)
			d.press(binding.Unit2)
			if touch {
				d.hold(road, canvas.Pt(0, drag), input.Sample{})
			} else {
				d.mouse = d.Camera.ToScreen(road)
				d.frame(input.Sample{Down: [3]bool{right: true}})
				d.mouse.Y += drag
				d.frame(input.Sample{})
			}
			if len(d.orders) != 1 {
				t.Fatalf("touch %v: sent %+v", touch, d.orders)
			}
			o := d.orders[0]
			if render.Place(o.Point).Dist(road) > 0.01 || o.Faced != (drag > facingDrag) || o.Faced && o.Facing != fixedpoint.QuarterTurn {
				t.Errorf("touch %v: a drag of %v sent %+v", touch, drag, o)
			}
		}
	}
}

func TestAHoldSendsAUnitToWhereAnotherStands(t *testing.T) {
	d := sit(t)
	d.press(binding.Unit2)
	d.hold(d.Scene.Position(0), canvas.Point{}, input.Sample{})
	if len(d.orders) != 1 || d.orders[0].Unit != 1 || !slices.Equal(d.Commander.Selected(), []sim.UnitID{1}) {
		t.Errorf("sent %+v, with %v selected", d.orders, d.Commander.Selected())
	}
}

func TestASpoiltTouchGivesNoOrder(t *testing.T) {
	for _, end := range []input.Sample{{Cancelled: true}, {Fingers: []canvas.Point{{X: 9}, {X: 99}}}} {
		d := sit(t)
		d.press(binding.Unit1)
		d.hold(road, canvas.Point{}, end)
		d.frame(input.Sample{Fingers: []canvas.Point{d.Camera.ToScreen(road)}})
		d.frame(end)
		d.frame(input.Sample{})
		if len(d.orders) != 0 {
			t.Errorf("%+v sent %+v", end, d.orders)
		}
	}
}

func TestOnlyAQuickSecondPressCentres(t *testing.T) {
	for pause, centres := range map[float64]bool{0.1: true, 1: false} {
		d := sit(t)
		d.Camera.Centre.X += 20
		before := d.Camera.Centre
		d.press(binding.Unit1)
		d.wait(pause)
		d.press(binding.Unit1)
		if d.wait(0.2); (d.Camera.Centre != before) != centres {
			t.Errorf("after %v s the camera went from %v to %v", pause, before, d.Camera.Centre)
		}
	}
}

func TestTheCameraFollowsByTouchButNotUnderASpecial(t *testing.T) {
	for _, c := range []struct{ touch, armed, follows bool }{{true, false, true}, {true, true, false}, {false, false, false}} {
		d := sit(t)
		d.ui.In.Touch = c.touch
		d.press(binding.Unit1)
		if c.armed {
			d.press(binding.Special)
		}
		d.view.Frame, d.view.Units[0].Pos = 1, render.Vec(canvas.Pt(40, 13))
		if d.wait(2); d.Camera.Sees().Contains(d.Scene.Position(0)) != c.follows {
			t.Errorf("%+v: the camera is at %v", c, d.Camera.Centre)
		}
	}
}

func TestAGroupStandsWhereThePreviewSaid(t *testing.T) {
	d := sit(t)
	d.press(binding.WholeSquad)
	d.mouse = d.Camera.ToScreen(road.Moved(0.3, 0.3))
	d.frame(input.Sample{})
	shown := slices.Clone(d.Commander.preview.parts)
	d.click(right, road.Moved(0.3, 0.3))
	if len(shown) != 3 || !slices.EqualFunc(shown, d.orders, func(p sim.Part, o sim.Order) bool { return p.Place == o.Point }) {
		t.Errorf("showed %+v and sent %+v", shown, d.orders)
	}
}

func TestOneOfAGroupWhoRefusesSaysSo(t *testing.T) {
	d := sit(t)
	for i := range d.view.Units[1].Orders {
		d.view.Units[1].Orders[i] = sim.Order{Unit: 1, Kind: sim.OrderMove, Point: render.Vec(road)}
	}
	d.view.Frame = 1
	d.press(binding.WholeSquad)
	d.click(right, road, ebiten.KeyShiftLeft)
	if bubble := d.Channel.Bubbles[1]; len(d.orders) != 2 || !bubble.Refusal || bubble.Text != "Too many orders!" {
		t.Errorf("sent %+v and read %+v", d.orders, bubble)
	}
	for !worker.Idle() { // The worker makes the second voice.
		runtime.Gosched()
	}
	if d.wait(1.2); len(d.answers) != 2 || d.answers[1] != "Too many orders!" {
		t.Errorf("heard %q", d.answers)
	}
}

func TestTheFallenTakeOrders(t *testing.T) {
	d := sit(t)
	d.view.Frame, d.view.Units[1].State, d.view.Units[1].Until = 1, sim.Dead, 300
	d.press(binding.WholeSquad)
	if d.click(right, road); len(d.orders) != 3 {
		t.Errorf("sent %+v", d.orders)
	}
}

func TestASignpostStandsForItsPlace(t *testing.T) {
	d, far := sit(t), canvas.Pt(59.5, 13.5)
	d.press(binding.Unit1)
	d.Shortcut(d.Camera.ToScreen(road), far)
	if d.click(right, road); len(d.orders) != 1 || render.Place(d.orders[0].Point) != far || d.orders[0].Faced {
		t.Errorf("sent %+v", d.orders)
	}
}
