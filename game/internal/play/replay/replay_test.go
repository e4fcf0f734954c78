package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A disk holds so many bytes.
type disk struct {
	bytes.Buffer
	room int
}

func (d *disk) Close() error { return nil }

func (d *disk) Write(b []byte) (int, error) {
	if d.Len()+len(b) > d.room {
		return 0, syscall.ENOSPC
	}
	return d.Buffer.Write(b)
}

// record has six bots play, and calls each after every frame.
func record(t testing.TB, room int, frames tick.Frame, each func(*Recorder)) ([]byte, error) {
	t.Helper()
	level, err := levels.Load("")
	if err != nil {
		t.Fatal(err)
	}
	out := &disk{room: room}
	r, err := NewRecorder(out, level, Header{Setup: sim.NewSetup(3, sim.Standard), Names: [sim.Seats]string{"Ann"}})
	if err != nil {
		t.Fatal(err)
	}
	var bots []*bot.Bot
	for seat := range tick.Seat(sim.Seats) {
		bots = append(bots, bot.New(level, seat, bot.Normal, 3))
	}
	for r.Frame() < frames {
		var commands []tick.Command
		for seat := range tick.Seat(sim.Seats) {
			for _, order := range bots[seat].Think(r.world.Intel(sim.TeamOf(seat)), 1) {
				commands = append(commands, tick.Command{Frame: r.Frame() + 1, Seat: seat, Data: order.Encode()})
			}
		}
		r.Step(commands)
		if each != nil {
			each(r)
		}
	}
	err = r.Close()
	return out.Bytes(), err
}

func mustPlay(t testing.TB, data []byte) (*Replay, *Player) {
	t.Helper()
	r, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	p, err := r.Play()
	if err != nil {
		t.Fatal(err)
	}
	return r, p
}

func TestTheTrackShowsWhatHappenedAndSeeksToIt(t *testing.T) {
	views, events := []sim.View{{}}, [][]sim.Event{nil}
	data, _ := record(t, MaxSize, 1510, func(r *Recorder) {
		var view sim.View
		view.CopyFrom(&r.view)
		views, events = append(views, view), append(events, slices.Clone(r.world.Events(r.Frame())))
	})
	r, p := mustPlay(t, data)
	played := []string{"", fmt.Sprint(p.View)}
	for frame := 2; frame < len(views); frame++ {
		got, err := p.Advance(1)
		if err != nil || !slices.EqualFunc(got, events[frame], func(a, b sim.Event) bool { return a.Key == b.Key && a.Unit == b.Unit && a.Cause == b.Cause }) {
			t.Fatalf("frame %d has events %v, not %v: %v", frame, got, events[frame], err)
		}
		for id, u := range p.View.Units {
			if was := views[frame].Units[id]; u.State != was.State || u.Health != was.Health || u.Fate != was.Fate || u.Pos.X>>positionShift != was.Pos.X>>positionShift {
				t.Fatalf("at frame %d unit %d is %+v, not %+v", frame, id, u, was)
			}
		}
		played = append(played, fmt.Sprint(p.View))
	}
	for _, frame := range []tick.Frame{1510, 1, 300, 301, 299, 1200, 777} {
		if err := p.Seek(frame); err != nil || fmt.Sprint(p.View) != played[frame] {
			t.Errorf("a seek to frame %d shows something else than playing does: %v", frame, err)
		}
	}
	if account, err := r.Verify(); err != nil || account.Frames != 1510 || !reflect.DeepEqual(p.View.Flags[0].Pos, views[1].Flags[0].Pos) {
		t.Errorf("%+v: %v", account, err)
	}
}

// Replays of each release are kept, and must play and verify whatever the rules have become.
func TestStoredReplaysPlayToTheirEnd(t *testing.T) {
	for name, want := range map[string]string{
		"format1.wilco": "4710 amber [156 0] 6830 5 <nil> <nil>",
		"rules1.wilco":  "900 undecided [158 156] 1327 1 <nil> <nil>",
	} {
		r, p := mustPlay(t, stored(t, name))
		r.Setup = sim.Setup{Length: "unknown"} // no simulation would take it: only the track can tell the story
		events, err := p.Advance(int(r.Frames))
		if got := fmt.Sprint(p.View.Frame, p.View.Outcome, p.View.Tickets, len(events), len(r.Marks), r.Flaw, err); got != want {
			t.Errorf("%s ends with %s", name, got)
		}
		if account, err := r.Verify(); err != nil || *account.Resimulated || account.Frames != r.Frames {
			t.Errorf("%s: %+v, %v", name, account, err)
		}
	}
}

func stored(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAReplayOfOtherRulesIsReportedAsItsOwnReleaseDid(t *testing.T) {
	r, _ := mustPlay(t, stored(t, "rules1.wilco"))
	account, err := r.Verify()
	if got := fmt.Sprint(account.Checksum, account.CommandsBySeat, account.Winner, err); got != "926c339f592b5e5b[26 25 28 27 20 22] <nil> <nil>" {
		t.Error(got)
	}
	r.Winner = "blue"
	if _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), "it says blue") {
		t.Errorf("with another winner: %v", err)
	}
	r.blocks[7].packed = r.blocks[7].packed[:40]
	if _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), "after frame 140") {
		t.Errorf("with a broken block: %v", err)
	}
}

func TestAReplayWhoseFolderHasGoneIsNotSaved(t *testing.T) {
	folder := t.TempDir()
	out, _, err := Create(filepath.Join(folder, "match.wilco"), "")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(folder); err != nil {
		t.Skip("this system keeps an open file in its place:", err)
	}
	if err := out.Close(); err == nil || !strings.Contains(err.Error(), "was deleted") {
		t.Errorf("got %v", err)
	}
}

func TestLong_TenMinutesTakeUnderTwoMegabytes(t *testing.T) {
	data, _ := record(t, MaxSize, 10*60*tick.Rate, nil)
	t.Log(len(data), "bytes")
	if len(data) > 2_000_000 {
		t.Error("that is too large")
	}
}

func TestATruncatedOrAlteredReplayIsNeverGood(t *testing.T) {
	data, _ := record(t, MaxSize, 200, nil)
	dice := rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		at := dice.IntN(len(data))
		if i < 60 {
			at = len(data) - 1 - i
		}
		altered := slices.Clone(data)
		altered[at] ^= 1 << dice.IntN(8)
		for _, bad := range [][]byte{data[:at], altered, append(slices.Clone(data), 0)} {
			if r, _, err := parseChunks(bad); err == nil && r.Flaw == nil {
				t.Fatalf("damage at byte %d of %d went unnoticed", at, len(data))
			}
		}
	}
	r, p := mustPlay(t, data[:len(data)*9/10])
	if account, err := r.Verify(); !errors.Is(err, ErrCutOff) || account.Frames < 140 || p.Seek(r.Frames) != nil {
		t.Errorf("what is left of a cut-off replay has %d frames: %v", account.Frames, err)
	}
}

func TestAForgeryWithGoodCRCsIsFoundOut(t *testing.T) {
	for cause, forge := range map[string]func(*Recorder){
		"do not lead to its checksum": func(r *Recorder) { r.world.Corrupt(1) },
		"shows something other":       func(r *Recorder) { r.track.last[rowMatch][0]++ },
	} {
		data, _ := record(t, MaxSize, 100, func(r *Recorder) {
			if r.Frame() == 59 {
				forge(r)
			}
		})
		r, _ := mustPlay(t, data)
		if _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestAFullDiskIsReported(t *testing.T) {
	if _, err := record(t, 10_000, 900, nil); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
}

// withGoodCRCs mends the CRCs of a file, as a forger would.
func withGoodCRCs(data []byte) []byte {
	data = slices.Clone(data)
	at := min(len(magic)+1, len(data))
	for crc := crc32.ChecksumIEEE(data[:at]); at+9 <= len(data); at += 4 {
		size := int(binary.LittleEndian.Uint16(data[at+1:])) + 5
		if at+size+4 > len(data) {
			break
		}
		crc, at = crc32.Update(crc, crc32.IEEETable, data[at:at+size]), at+size
		binary.LittleEndian.PutUint32(data[at:], crc)
	}
	return data
}

func FuzzParse(f *testing.F) {
	data, _ := record(f, MaxSize, 30, nil)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Parse(withGoodCRCs(data))
		if (r == nil) == (err == nil) {
			t.Fatal(r, err)
		}
		if err == nil {
			if p, err := r.Play(); err == nil && p.Seek(r.Frames) == nil && p.View.Frame != r.Frames {
				t.Fatalf("a seek to frame %d shows frame %d", r.Frames, p.View.Frame)
			}
		}
	})
}

// FuzzBlock gets past the compression too.
func FuzzBlock(f *testing.F) {
	var seed []byte
	data, _ := record(f, MaxSize, 3, func(r *Recorder) { seed = slices.Concat(r.commands, r.seen) })
	f.Add(seed)
	r, _ := mustPlay(f, data)
	f.Fuzz(func(t *testing.T, unpacked []byte) {
		n := uint16(min(len(unpacked), 1<<16-1))
		r.blocks[0].packed = append([]byte{1, byte(n), byte(n >> 8), ^byte(n), ^byte(n >> 8)}, unpacked[:n]...) // a stored block
		if p, err := r.Play(); err == nil {
			if _, err := p.Advance(2); err == nil && p.View.Units[0].Role >= sim.RoleCount {
				t.Fatal("a role out of range")
			}
		}
	})
}

// BenchmarkSeek is the longest seek: to the last frame before a key block, in the thick of a match.
func BenchmarkSeek(b *testing.B) {
	data, _ := record(b, MaxSize, 10*60*tick.Rate, nil)
	_, p := mustPlay(b, data)
	for b.Loop() {
		if err := p.Seek(40 * keyBlocks * blockFrames); err != nil {
			b.Fatal(err)
		}
	}
}
