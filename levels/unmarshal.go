package levels

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"wilco/internal/edited"
)

var byteOrderMark = []byte("\ufeff")

// A file is one of a map's, open and not yet read.
type file struct {
	fs.File
	size int64
}

// text returns the file as UTF-8. One too large for a text editor is taken to be as Tiled wrote it.
func (f file) text() (*bufio.Reader, error) {
	if f.size > maxPiece {
		return bufio.NewReader(io.LimitReader(f, f.size)), nil
	}
	content, err := io.ReadAll(io.LimitReader(f, f.size))
	return bufio.NewReader(bytes.NewReader(edited.UTF8(content))), err
}

// unmarshal reads a Tiled file in whichever format its first letter suggests, and closes it.
// XML is streamed, since a large map in it is nearly all markup.
func unmarshal[T document | tileset | template](f file, spent *budget) (*T, error) {
	defer f.Close()
	in, err := f.text()
	if err != nil {
		return nil, err
	}
	into := new(T)
	start, _ := in.Peek(in.Size()) // a shorter file gives what it has
	switch start = bytes.TrimSpace(bytes.TrimPrefix(start, byteOrderMark)); {
	case len(start) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case start[0] == '{':
		content, err := spent.readJSON(in)
		if err != nil {
			return nil, err
		}
		return into, explainJSON(json.Unmarshal(content, into), content)
	case start[0] != '<':
		return nil, errors.New("this is not a Tiled file; save it from Tiled as TMX or JSON")
	}
	source := &pieceReader{Reader: in}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	err = xml.NewTokenDecoder(&meteredXML{budget: spent, decoder: decoder, source: source}).Decode(into)
	if tooMuch, ok := errors.AsType[excess](err); ok {
		return nil, tooMuch
	} else if err != nil {
		line, _ := decoder.InputPos()
		return nil, fmt.Errorf("line %d is damaged (%w); save the file again from Tiled", line, err)
	}
	return into, nil
}

func explainJSON(err error, content []byte) error {
	if err == nil {
		return nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = mismatch.Offset, fmt.Errorf("%s cannot be this %s", mismatch.Field, mismatch.Value)
	}
	line := 1 + bytes.Count(content[:min(int(offset), len(content))], []byte("\n"))
	return fmt.Errorf("line %d is damaged (%w); save the file again from Tiled", line, err)
}
