package wire

import (
	"bytes"
	"encoding/hex"
	"reflect"
	"testing"

	"wilco/netcode/tick"
)

func sample() *Packet {
	floor := Marks{Len: 2, At: [MaxMembers]Mark{{7, 930}, {300, 899}}}
	decision := Decision{Epoch: 3, Floor: floor, Cuts: 2, Admit: Admission{Peer: 63, Incarnation: 65535, Seat: 7, Guest: true, From: 960}}
	return &Packet{
		Header: Header{From: 5, Branch: 0x0841, Incarnation: 17, Flags: Member | Steady, Sequence: 1<<24 - 1, Echo: 9, Hold: 3, Ack: 300, Clock: -40},
		Runs: []Run{{Stream: 2, After: 6, Frontier: 935, Age: 4, Commands: []tick.Command{
			{Frame: 930, Seat: 1, Data: tick.Payload{1, 0, 2}}, {Frame: 930, Seat: 7, Data: tick.Payload{11: 9}}, {Frame: 936},
		}}},
		Syncs:     []Sync{{Epoch: 3, Held: floor, Confirmed: 880, Checksum: 1<<64 - 2, Hears: 3, Wants: 2, Frozen: true, Guest: true, Seat: 4}},
		Votes:     []Vote{{Voter: 1, Promised: 17, Accepted: 8, Value: decision}},
		Decisions: []Decision{decision},
		Notes:     []Note{{NoteID{1, 2, 3}, []byte("hello")}},
		Receipts:  []NoteID{{4, 5, 6}},
		Requests:  []Chunk{{Subject: 12, Offset: 900}},
		Chunks:    []Chunk{{Subject: 12, Offset: 900, Total: 903, Bytes: []byte{1, 2, 3}}},
	}
}

// encode reports false if something did not fit.
func encode(w *Writer, p *Packet) bool {
	w.Begin(p.Header)
	fits := true
	for _, run := range p.Runs {
		fits = fits && w.Run(run, MaxSize) == len(run.Commands)
	}
	for i := range p.Syncs {
		fits = fits && w.Sync(&p.Syncs[i])
	}
	for i := range p.Votes {
		fits = fits && w.Vote(&p.Votes[i])
	}
	for i := range p.Decisions {
		fits = fits && w.Decision(&p.Decisions[i])
	}
	for _, note := range p.Notes {
		fits = fits && w.Note(note)
	}
	for _, id := range p.Receipts {
		fits = fits && w.Receipt(id)
	}
	for _, request := range p.Requests {
		fits = fits && w.Request(request)
	}
	for _, chunk := range p.Chunks {
		fits = fits && w.Chunk(chunk)
	}
	return fits
}

func roundTrip(t *testing.T, p *Packet) {
	t.Helper()
	var w Writer
	var again Packet
	if !encode(&w, p) {
		return
	}
	err := again.Decode(w.Bytes())
	again.commands = p.commands
	if err != nil || !reflect.DeepEqual(p, &again) {
		t.Fatalf("wrote %+v\n read %+v: %v", *p, again, err)
	}
}

func TestEverySectionSurvives(t *testing.T) { roundTrip(t, sample()) }

// This is the worked example of docs/protocol.md.
func TestTheDocumentedPacket(t *testing.T) {
	var w Writer
	w.Begin(Header{From: 1, Flags: Member | Steady, Incarnation: 16, Sequence: 101, Echo: 99, Hold: 8, Ack: 12, Clock: 1200})
	w.Run(Run{Stream: 1, After: 9, Frontier: 329, Commands: []tick.Command{{Frame: 328, Seat: 3, Data: tick.Payload{8, 0, 0x20, 5, 0xe0, 3}}}}, MaxSize)
	const want = "01031000000065000063080c00b004000101090001383608002005e00302df5df1c2cf54b913"
	if got := hex.EncodeToString(w.Close(NewSigner([32]byte{}), 0)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnEmptyDatagramTakes24BytesSignedAnd32Encrypted(t *testing.T) {
	for want, seal := range map[int]Seal{24: NewSigner([32]byte{}), 32: NewEncrypter([32]byte{})} {
		var w Writer
		w.Begin(sample().Header)
		if n := len(w.Close(seal, 0)); n != want {
			t.Errorf("%d bytes, and not %d", n, want)
		}
	}
}

func TestASealBindsEveryBitTheKeyAndTheRecipient(t *testing.T) {
	for _, newSeal := range []func([32]byte) Seal{NewSigner, NewEncrypter} {
		var w Writer
		encode(&w, sample())
		seal, datagram := newSeal([32]byte{1}), w.Close(newSeal([32]byte{1}), 2)
		opens := func(seal Seal, to uint8, datagram []byte) bool {
			_, ok := seal.Open(to, datagram)
			return ok
		}
		if !opens(seal, 2, datagram) || opens(seal, 3, datagram) || opens(newSeal([32]byte{2}), 2, datagram) {
			t.Error("it should open for its own key and recipient alone")
		}
		for bit := range 8 * len(datagram) {
			datagram[bit/8] ^= 1 << (bit % 8)
			if opens(seal, 2, datagram) || opens(seal, 2, datagram[:bit/8]) {
				t.Fatalf("it opens with bit %d flipped, or cut off there", bit)
			}
			datagram[bit/8] ^= 1 << (bit % 8)
		}
	}
}

func TestAnEncryptedPacketIsHiddenAndAllocatesNothing(t *testing.T) {
	var w Writer
	var datagram, opened []byte
	seal, p := NewEncrypter([32]byte{1}), sample()
	allocations := testing.AllocsPerRun(10, func() {
		encode(&w, p)
		datagram = w.Close(seal, 2)
		opened, _ = seal.Open(2, datagram)
	})
	if secret := p.Notes[0].Body; allocations != 0 || bytes.Contains(datagram, secret) || !bytes.Contains(opened, secret) {
		t.Errorf("%v allocations; %x opens to %x", allocations, datagram, opened)
	}
}

func TestARunThatDoesNotFitPromisesOnlyWhatItHolds(t *testing.T) {
	run := Run{Frontier: 5000}
	for i := range 1000 {
		run.Commands = append(run.Commands, tick.Command{Frame: tick.Frame(1 + i/3), Data: tick.Payload{11: 1}})
	}
	var w Writer
	var p Packet
	w.Begin(Header{Sequence: 1})
	n := w.Run(run, MaxSize)
	if err := p.Decode(w.Bytes()); err != nil || len(w.Bytes())+MaxTrailer > MaxSize || p.Runs[0].Frontier != run.Commands[n].Frame-1 {
		t.Errorf("%d commands in %d bytes, with frontier %d: %v", n, len(w.Bytes()), p.Runs[0].Frontier, err)
	}
}

func FuzzDecode(f *testing.F) {
	var w Writer
	encode(&w, sample())
	f.Add(w.Bytes())
	f.Fuzz(func(t *testing.T, body []byte) {
		var p Packet
		if len(body) <= MaxSize && p.Decode(body) == nil {
			for i := range p.Runs {
				if len(p.Runs[i].Commands) == 0 {
					return // A nil list and an empty one differ.
				}
			}
			roundTrip(t, &p)
		}
	})
}
