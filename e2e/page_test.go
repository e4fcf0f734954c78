//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// courier stands in for the phone's file dialogs: what the page saves is what it is next given to open.
const courier = `
HTMLAnchorElement.prototype.click = async function () { window.saved = new File([await (await fetch(this.href)).blob()], this.download); };
HTMLInputElement.prototype.click = function () {
	const transfer = new DataTransfer();
	transfer.items.add(saved);
	this.files = transfer.files;
	this.dispatchEvent(new Event("change"));
};
"ready"`

func TestAPhoneTypesRotatesAndKeepsItsSettingsAndReplays(t *testing.T) {
	b := openPhone(t, 844, 390, emulation.SafeAreaInsets{})
	b.press("Settings")
	b.press("Your name")
	if focused := b.text("document.activeElement.id"); focused != "wilco-text" {
		t.Fatalf("a tap on a field leaves the focus on %q, so no keyboard opens", focused)
	}
	b.do(chromedp.KeyEvent("Zoe <b>\r"))
	b.press("Back")
	b.await("the menu", func(s spied) bool { return s.Picture.has("Tutorial") })
	b.do(chromedp.Navigate(b.text("location.href")))
	b.press("Quick battle")
	b.press("Start")
	b.await("the battle", pastFrame(60))

	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
	b.await("the squad at the foot of an upright screen", func(s spied) bool { return s.Picture.Widgets["Unit 1"][1] > 700 })
	b.photograph("upright-battle")
	b.press("Menu")
	b.press("Leave")
	b.await("to be asked", func(s spied) bool { return s.Picture.has("Stay") })
	b.press("Leave")
	b.press("Replays")
	b.text(courier)
	b.press("Save")
	eventually(t, patience, "the download", func() bool { return strings.HasSuffix(b.text("window.saved?.name ?? ''"), ".wilco") })
	if file := b.text("localStorage.getItem('wilco/settings.toml')"); !strings.Contains(file, `name = "Zoe <b>"`) {
		t.Errorf("after a reload the settings are:\n%s", file)
	}
	b.press("Open a file")
	b.await("the replay", func(s spied) bool { return s.Picture.has("Seek") })
	b.photograph("upright-replay")
	b.hasNoProblems()
}

const staticPage = "http://10.78.0.1:8000/"

// newPhone returns a touch screen that can reach staticPage.
func newPhone(t *testing.T, width, height int64) *tab {
	t.Helper()
	lan := newLAN(t, 2)
	server := start(t, lan[0].command("python3", "-u", "-m", "http.server", "--directory", os.Getenv("WILCO_WEB"), "8000"))
	eventually(t, patience, "the file server", func() bool { return server.output() != "" })
	b := newTab(t, lan[1])
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
	return b
}

// openPhone opens the static site on a phone with notches.
func openPhone(t *testing.T, width, height int64, notches emulation.SafeAreaInsets) *tab {
	t.Helper()
	b := newPhone(t, width, height)
	_, err := chromedp.Call(b.ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &notches})
	b.check(err)
	b.do(chromedp.Navigate(staticPage))
	return b
}

// cancelTouch puts a finger down, and has the system take it away.
func (b *tab) cancelTouch(at [2]int) {
	for _, event := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: float64(at[0]), Y: float64(at[1])}}},
		{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
		b.check(err)
	}
	time.Sleep(2 * time.Second)
}

func TestAPhoneWithANotchFinishesTheTutorialByTappingTheMarker(t *testing.T) {
	t.Parallel()
	const notch, halfButton = 47, 22
	t.Run("sideways", func(t *testing.T) {
		t.Parallel()
		b := openPhone(t, 844, 390, emulation.SafeAreaInsets{Left: new(int64(notch)), Right: new(int64(notch)), Bottom: new(int64(21))})
		b.tapThroughTutorial("sideways-lesson", func(menu [2]int) bool { return menu[0]+halfButton <= 844-notch })
	})
	t.Run("upright", func(t *testing.T) {
		t.Parallel()
		b := openPhone(t, 390, 844, emulation.SafeAreaInsets{Top: new(int64(notch)), Bottom: new(int64(34))})
		b.tapThroughTutorial("upright-lesson", func(menu [2]int) bool { return menu[1]-halfButton >= notch })
	})
}

// tapThroughTutorial taps whatever each lesson points at. The first touch that would give an order is cancelled.
func (b *tab) tapThroughTutorial(photograph string, clearOfNotch func(menu [2]int) bool) {
	t := b.t
	b.press("Tutorial")
	if menu := b.await("the lesson", func(s spied) bool { return s.Picture.has("Menu") }).Picture.Widgets["Menu"]; !clearOfNotch(menu) {
		t.Errorf("the menu button is under the notch, at %v", menu)
	}
	var last [2]int
	cancelled, taps := false, 0
	for deadline := time.Now().Add(6 * time.Minute); ; time.Sleep(time.Second / 2) {
		switch p := b.spy().Picture; {
		case p.says("Training complete"):
			t.Logf("it took %d taps", taps)
			return
		case time.Now().After(deadline):
			t.Fatalf("after %d taps the page shows %+v", taps, p)
		case p.Marker == nil:
		case *p.Marker != last:
			last = *p.Marker
		case p.MarksOrder && !cancelled:
			b.photograph(photograph)
			b.cancelTouch(last)
			if cancelled = true; len(b.spy().Orders) > 0 {
				t.Error("a cancelled touch gave an order")
			}
		default:
			b.tap(last)
			taps++
		}
	}
}

// surrenderDuel goes from the menu to the end screen of a 1v1.
func (b *tab) surrenderDuel() {
	for _, widget := range []string{"Quick battle", "Teams", "Open 2", "Open 3", "Open 5", "Open 6", "Back", "Start"} {
		b.press(widget)
	}
	b.await("the battle", pastFrame(180))
	b.press("Menu")
	b.press("Surrender")
	b.find("Stay")
	b.press("Surrender")
}

func TestAPhoneSurrendersADuelAndSeesItsChances(t *testing.T) {
	b := openPhone(t, 844, 390, emulation.SafeAreaInsets{})
	b.surrenderDuel()
	b.await("the worker's analysis", func(s spied) bool { return s.Picture.says("Chance of winning") })
	b.hasNoProblems()
}
