package levels

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"wilco/internal/edited"
)

// unmarshal reads a Tiled file in whichever format its first letter suggests.
func unmarshal[T document | tileset | template](content []byte, spent *budget) (*T, error) {
	if len(content) > maxPiece && !utf8.Valid(content) {
		return nil, errors.New("it is too large to be read in any encoding but UTF-8; save it again from Tiled")
	}
	content = edited.UTF8(content)
	into := new(T)
	switch start := bytes.TrimSpace(content); {
	case len(start) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case start[0] == '{':
		if err := spent.spendJSON(content); err != nil {
			return nil, err
		}
		return into, explainJSON(json.Unmarshal(content, into), content)
	case start[0] != '<':
		return nil, errors.New("this is not a Tiled file; save it from Tiled as TMX or JSON")
	}
	source := &pieceReader{Reader: bytes.NewReader(content)}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	err := xml.NewTokenDecoder(&meteredXML{budget: spent, decoder: decoder, source: source}).Decode(into)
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
