//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"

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
	lan := newLAN(t, 2)
	server := start(t, lan[0].command("python3", "-u", "-m", "http.server", "--directory", os.Getenv("WILCO_WEB"), "8000"))
	eventually(t, patience, "the file server", func() bool { return server.output() != "" })
	b := newTab(t, lan[1])
	visit := chromedp.Navigate("http://" + lan[0].address + ":8000/")
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateTouch), visit)

	b.press("Settings")
	b.press("Your name")
	if focused := b.text("document.activeElement.id"); focused != "wilco-text" {
		t.Fatalf("a tap on a field leaves the focus on %q, so no keyboard opens", focused)
	}
	b.do(chromedp.KeyEvent("Zoe <b>\r"))
	b.press("Back")
	b.await("the menu", func(s spied) bool { return s.Picture.has("Tutorial") })
	b.do(visit)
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
	if problems := b.lines(&b.problems); len(problems) > 0 {
		t.Errorf("the console has errors: %q", problems)
	}
}
