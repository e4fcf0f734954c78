package levels

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// flipBits of a tile's number say how it is flipped or turned, which the game ignores.
const flipBits = 0xf << 28

// chunks returns a layer's tiles as rectangles, in one form whatever the format.
func (l *layer) chunks() []chunk {
	chunks := append(l.Chunks, l.Data.Chunks...)
	hasData := strings.TrimSpace(l.Data.Text) != "" || len(l.Data.Tiles) > 0
	if len(chunks) == 0 && hasData {
		return []chunk{{Width: l.Width, Height: l.Height, Text: l.Data.Text, Tiles: l.Data.Tiles}}
	}
	for i := range chunks {
		chunks[i].Text += chunks[i].Data.Text
	}
	return chunks
}

// numbers returns the numbers of a chunk's tiles, row by row.
func (l *layer) numbers(c chunk) (gids []uint32, err error) {
	count := c.Width * c.Height
	switch encoding := fold(l.Encoding + l.Data.Encoding); {
	case encoding == "base64":
		gids, err = unpack(c.Text, fold(l.Compression+l.Data.Compression), count)
	case len(c.Tiles) > 0:
		for _, t := range c.Tiles {
			gids = append(gids, t.GID)
		}
	case encoding == "csv" || encoding == "":
		gids, err = parseCSV(c.Text, count)
	default:
		err = fmt.Errorf("the encoding %.20q is unknown", encoding)
	}
	switch {
	case err != nil:
	case len(gids) > count:
		err = fmt.Errorf("it holds more than its %dx%d tiles", c.Width, c.Height)
	case len(gids) < count:
		err = fmt.Errorf("it holds %d tiles, not %dx%d", len(gids), c.Width, c.Height)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; save the map again from Tiled", err)
	}
	return gids, nil
}

// parseCSV stops at one number more than count.
func parseCSV(text string, count int) ([]uint32, error) {
	var gids []uint32
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		gid, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a tile number", field)
		}
		gids = append(gids, uint32(gid))
		if len(gids) > count {
			break
		}
	}
	return gids, nil
}

// unpack stops at one number more than count, so a compression bomb never goes off.
func unpack(text, compression string, count int) ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Map(dropSpace, text))
	if err != nil {
		return nil, fmt.Errorf("its base64 is damaged (%w)", err)
	}
	source, err := decompressor(compression, bytes.NewReader(packed))
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked (%w)", err)
	}
	defer source.Close()
	raw, err := io.ReadAll(io.LimitReader(source, 4*int64(count+1)))
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked (%w)", err)
	}
	gids := make([]uint32, len(raw)/4)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return gids, nil
}

func dropSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return -1
	}
	return r
}

func decompressor(compression string, packed io.Reader) (io.ReadCloser, error) {
	switch compression {
	case "":
		return io.NopCloser(packed), nil
	case "gzip":
		return gzip.NewReader(packed)
	case "zlib":
		return zlib.NewReader(packed)
	case "zstd":
		return zstdReader(packed)
	}
	return nil, fmt.Errorf("the compression %.20q is unknown", compression)
}
