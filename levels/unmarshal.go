package levels

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"wilco/internal/edited"
)

// A file is one of a map's, open and not yet read.
type file struct {
	fs.File
	size int64
}

// unmarshal reads a Tiled file in whichever format its first letter suggests, and closes it.
// XML is streamed, since a large map in it is nearly all markup.
func unmarshal[T document | tileset | template | project](f file, spent *budget) (*T, error) {
	defer f.Close()
	in, into := bufio.NewReader(edited.NewReader(io.LimitReader(f, f.size))), new(T)
	start, err := in.Peek(in.Size()) // A shorter file gives what it has.
	switch start = bytes.TrimSpace(start); {
	case errors.Is(err, edited.ErrNotUTF8):
		return nil, err
	case len(start) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case start[0] == '{':
		content, err := spent.readJSON(in)
		if err != nil {
			return nil, err
		}
		return into, edited.JSON(content, into, edited.SkipUnknown)
	case start[0] != '<':
		return nil, errors.New("this is not a Tiled file; save it from Tiled as TMX or JSON")
	}
	source := &pieceReader{Reader: in}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	err = xml.NewTokenDecoder(&meteredXML{budget: spent, decoder: decoder, source: source}).Decode(into)
	if tooMuch, ok := errors.AsType[excess](err); ok {
		return nil, tooMuch
	} else if errors.Is(err, edited.ErrNotUTF8) {
		return nil, edited.ErrNotUTF8
	} else if err != nil {
		line, _ := decoder.InputPos()
		return nil, fmt.Errorf("line %d is damaged (%w); save the file again from Tiled", line, err)
	}
	return into, nil
}
