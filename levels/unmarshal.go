package levels

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"wilco/internal/edited"
)

// unmarshal reads a Tiled file in whichever format its first letter suggests.
func unmarshal[T document | tileset | template](content []byte) (*T, error) {
	content = edited.UTF8(content)
	into := new(T)
	switch start := bytes.TrimSpace(content); {
	case len(start) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case start[0] == '{':
		return into, explainJSON(json.Unmarshal(content, into), content)
	case start[0] != '<':
		return nil, errors.New("this is not a Tiled file; save it from Tiled as TMX or JSON")
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	if err := decoder.Decode(into); err != nil {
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
