//go:build e2e

package e2e

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// A savedCampaign is as much of one as these tests read.
type savedCampaign struct {
	Seed   uint32
	Roster []struct {
		Name           string
		Battles, Deeds int
	}
	Log []struct{ Won bool }
}

func presentCampaign(t *testing.T, file string) savedCampaign {
	t.Helper()
	var book struct{ Campaigns []savedCampaign }
	if err := json.Unmarshal([]byte(file), &book); err != nil || len(book.Campaigns) != 1 {
		t.Fatalf("the campaign's file is %q: %v", file, err)
	}
	return book.Campaigns[0]
}

// nearlyWon returns the replay of a bot's win in a campaign's first battle, cut off a few seconds before its end.
func nearlyWon(t *testing.T, m *machine, seed uint32) []byte {
	t.Helper()
	const fileHead, chunkFrame, chunksCut = len("WILCOREPLAY\n") + 1, 1 + 4 + 4, 6
	folder := t.TempDir()
	run(t, m.wilco(t, "campaigns", "--count", "1", "--difficulty", "easy", "--seed", fmt.Sprint(seed), "--record", folder))
	paths, _ := filepath.Glob(filepath.Join(folder, "first-patrol-*"))
	file, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	var starts []int
	for at := fileHead; at < len(file); at += chunkFrame + int(binary.LittleEndian.Uint32(file[at+1:])) {
		starts = append(starts, at)
	}
	return file[:starts[len(starts)-chunksCut]]
}

// storeReplay puts a file among the page's replays, as the newest.
func (b *tab) storeReplay(file []byte) {
	b.t.Helper()
	b.text(`indexedDB.open("wilco").onsuccess = event => {
		const bytes = Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(file) + `"), letter => letter.charCodeAt(0));
		const writing = event.target.result.transaction("replays", "readwrite");
		writing.objectStore("replays").put(bytes, ["9999-later.wilco", bytes.length]);
		writing.oncomplete = () => window.stored = "yes";
	}, ""`)
	eventually(b.t, patience, "the replay to be stored", func() bool { return b.text("window.stored ?? ''") != "" })
}

// A battle takes three minutes, so a bot plays most of it, and the page continues it to its end.
func TestAPhoneWinsACampaignsBattleKeepsItsRosterAndCarriesItToADesktop(t *testing.T) {
	b, desktop := openPhone(t, 844, 390, emulation.SafeAreaInsets{}), newLAN(t, 1)[0]
	stored := func() savedCampaign { return presentCampaign(t, b.text("localStorage.getItem('wilco/campaign.json')")) }
	b.press("Campaign")
	b.text(`navigator.storage = {persist: async () => window.asked = "yes"}, ""`) // A page over plain HTTP has none of its own.
	for _, widget := range []string{"Begin", "Battle 1", "Start"} {
		b.press(widget)
	}
	b.await("the battle", pastFrame(1))
	if b.text("window.asked ?? ''") == "" {
		t.Error("the page did not ask for persistent storage")
	}
	b.storeReplay(nearlyWon(t, desktop, stored().Seed))
	b.do(chromedp.Reload())
	for _, widget := range []string{"Campaign", "Continue", "Menu", "Resume"} {
		b.press(widget)
	}
	b.await("the victory", func(s spied) bool { return s.Picture.says("Victory") && s.Picture.has("To the map") })
	b.photograph("campaign-victory")

	b.do(chromedp.Reload())
	war := stored()
	hasRoster := func(p picture) bool {
		for _, s := range war.Roster {
			if !p.says(s.Name + ": ") {
				return false
			}
		}
		return slices.ContainsFunc(p.Texts, func(text string) bool { return strings.HasSuffix(text, ": 1 battle") })
	}
	if len(war.Log) != 1 || !war.Log[0].Won {
		t.Fatalf("after a reload the campaign is %+v", war)
	}
	b.press("Career")
	b.text(courier)
	b.press("Save to a file")
	eventually(t, patience, "the download", func() bool {
		return b.text("window.saved?.text().then(text => window.content = text), window.content ?? ''") != ""
	})
	b.press("Merge a file")
	b.await("the merge, which changes nothing", func(s spied) bool { return s.Picture.says("merged") && s.Picture.says("Campaigns won") })
	for _, widget := range []string{"Back", "Campaign", "Roster"} {
		b.press(widget)
	}
	b.await("the roster", func(s spied) bool { return hasRoster(s.Picture) })
	b.hasNoProblems()

	downloads := filepath.Join(desktop.home, "Downloads")
	if os.Mkdir(downloads, 0o755) != nil || os.WriteFile(filepath.Join(downloads, b.text("saved.name")), []byte(b.text("content")), 0o644) != nil {
		t.Fatal("cannot write the download")
	}
	desktop.env = []string{"HOME=" + desktop.home}
	w := openWindow(t, desktop, 844, 390)
	for _, widget := range []string{"Career", "Merge a file", "Back", "Campaign", "Roster"} {
		w.press(widget)
	}
	w.await("the phone's roster", patience, hasRoster)
}

func TestTwoFriendsJoinACampaignsBattleOverGPRS(t *testing.T) {
	lan := newLAN(t, 3)
	w := openWindow(t, lan[0], 844, 390)
	for _, widget := range []string{"Campaign", "Begin", "Battle 1", "With friends"} {
		w.press(widget)
	}
	w.await("the lobby", patience, func(p picture) bool { return p.has("Ready") })
	friends := []*peer{startPeer(t, lan[1], "join 10.78.0.1 --net gprs --name Ann"), startPeer(t, lan[2], "join 10.78.0.1 --net gprs --name Bo")}
	for _, friend := range friends {
		friend.says("In the lobby")
	}
	w.press("Ready")
	const thirdSquad = 10
	w.await("three squads", slow, func(p picture) bool { return p.Frame > 150 && p.unit(thirdSquad).Fighting })
	for _, widget := range []string{"Menu", "Leave", "Leave", "Campaign"} {
		w.press(widget)
	}
	w.await("the battle to wait in the campaign", patience, func(p picture) bool { return p.has("Continue") })
	replays, _ := filepath.Glob(filepath.Join(lan[0].home, "replays", "*"))
	eventually(t, patience, "its replay to be saved whole, and to verify", func() bool { return lan[0].wilco(t, "replay", replays[0], "--verify").Run() == nil })
}
