package levels

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// The packed form of a level is magic, a version byte, and a zlib stream. See docs/levels.md.
const (
	magic = "WLVL"

	// FormatVersion is that of the packed form.
	FormatVersion = 2

	// MaxEncoded is the most bytes that an encoded level takes.
	MaxEncoded = 2*MaxSide*MaxSide + 16<<10

	// maxAnnex is more than the longest valid plot and scenery take, even if JSON escapes every letter.
	maxAnnex = 512 << 10
)

// Fingerprint identifies the level as the simulation sees it. Names, messages and looks play no part.
func (l *Level) Fingerprint() string {
	seen := annex{Plot: l.Plot}
	seen.Plot.Objectives, seen.Plot.Waves = slices.Clone(l.Plot.Objectives), slices.Clone(l.Plot.Waves)
	for _, text := range seen.Plot.words() {
		*text = ""
	}
	if l.Scenery.Night() {
		seen.Scenery.Light = l.Scenery.Light
	}
	sum := sha256.Sum256(seen.appendTo(l.appendLayout(nil)))
	return hex.EncodeToString(sum[:8])
}

// An annex is what version 2 adds to the packed form.
type annex struct {
	Plot    Plot    `json:"plot,omitzero"`
	Scenery Scenery `json:"scenery,omitzero"`
}

// appendTo appends nothing for an empty annex, so a level that has none keeps its fingerprint of version 1.
func (a annex) appendTo(b []byte) []byte {
	text, _ := json.Marshal(a) // Numbers and strings always marshal.
	if string(text) == "{}" {
		return b
	}
	return append(b, text...)
}

func (l *Level) appendLayout(b []byte) []byte {
	appendTile := func(t Tile) {
		b = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(b, uint16(t.X)), uint16(t.Y))
	}
	appendTile(Tile{X: int16(l.Width), Y: int16(l.Height)})
	b = append(b, byte(len(l.Spawns)), byte(len(l.Flags)))
	for _, s := range l.Spawns {
		b = append(b, s.Team)
		appendTile(s.Tile)
	}
	for _, f := range l.Flags {
		appendTile(f.Tile)
	}
	for _, g := range l.Ground {
		b = append(b, byte(g))
	}
	for _, p := range l.Props {
		b = append(b, byte(p))
	}
	return b
}

// Encode packs a valid level for the network or a replay. The result refers to no file.
func Encode(l *Level) []byte {
	body := l.appendLayout(nil)
	for _, name := range l.names() {
		body = append(append(body, byte(len(*name))), *name...)
	}
	packed := bytes.NewBuffer(append([]byte(magic), FormatVersion))
	w := zlib.NewWriter(packed)
	_, _ = w.Write(annex{l.Plot, l.Scenery}.appendTo(body)) // Writing to memory cannot fail.
	_ = w.Close()
	return packed.Bytes()
}

func (l *Level) names() []*string {
	names := []*string{&l.Name, &l.Description}
	for i := range l.Flags {
		names = append(names, &l.Flags[i].Name)
	}
	return names
}

// Decode unpacks what [Encode] packed. It is safe on anything that a stranger sends.
func Decode(packed []byte) (*Level, error) {
	rest, ok := bytes.CutPrefix(packed, []byte(magic))
	switch {
	case !ok || len(rest) == 0 || len(packed) > MaxEncoded:
		return nil, errors.New("this is not a packed level")
	case rest[0] == 0 || rest[0] > FormatVersion:
		return nil, fmt.Errorf("the level is packed in version %d, and this release reads up to version %d", rest[0], FormatVersion)
	}
	l, err := decodeBody(bytes.NewReader(rest[1:]))
	if err != nil {
		return nil, fmt.Errorf("the packed level is damaged: %w", err)
	}
	return l, nil
}

func decodeBody(packed io.Reader) (*Level, error) {
	r, err := zlib.NewReader(packed)
	if err != nil {
		return nil, err
	}
	// take keeps the first error, and gives zeros from then on.
	take := func(n int) []byte {
		b := make([]byte, n)
		if err == nil {
			_, err = io.ReadFull(r, b)
		}
		return b
	}
	takeTile := func() Tile {
		b := take(4)
		return Tile{X: int16(binary.LittleEndian.Uint16(b)), Y: int16(binary.LittleEndian.Uint16(b[2:]))}
	}
	size, counts := takeTile(), take(2)
	l := &Level{Width: int(size.X), Height: int(size.Y), Spawns: make([]Spawn, counts[0]), Flags: make([]Flag, counts[1])}
	if err == nil {
		err = checkSize(l.Width, l.Height)
	}
	if err != nil {
		return nil, err
	}
	for i := range l.Spawns {
		l.Spawns[i] = Spawn{Team: take(1)[0], Tile: takeTile()}
	}
	for i := range l.Flags {
		l.Flags[i].Tile = takeTile()
	}
	l.Ground, l.Props = convert[Ground](take(l.Width*l.Height)), convert[Prop](take(l.Width*l.Height))
	for _, name := range l.names() {
		*name = string(take(int(take(1)[0])))
	}
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(r, maxAnnex+1))
	var more annex
	if err == nil && len(text) > 0 {
		err = json.Unmarshal(text, &more)
	}
	if err != nil || len(text) > maxAnnex {
		return nil, errors.New("it does not end as it should")
	}
	l.Plot, l.Scenery = more.Plot, more.Scenery
	return l, l.Validate()
}

func convert[T Ground | Prop](raw []byte) []T {
	kinds := make([]T, len(raw))
	for i, b := range raw {
		kinds[i] = T(b)
	}
	return kinds
}
