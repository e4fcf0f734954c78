package edited

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

// Keys says what to do about a key that the value has no field for.
type Keys bool

// A file that will be written again must refuse such keys, or it would lose them.
const (
	RefuseUnknown Keys = true
	SkipUnknown   Keys = false
)

// JSON decodes UTF-8 text, which it may change. It takes 5.0 for 5, and says in plain words on which line a mistake is.
func JSON[T any](text []byte, into *T, keys Keys) error {
	trimFractions(text)
	if err := json.Unmarshal(text, into); err != nil || keys == SkipUnknown {
		return explain(err, text)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return explain(decoder.Decode(new(T)), text)
}

// trimFractions writes spaces over a number's fraction if that is zero.
func trimFractions(text []byte) {
	isDigit := func(i int) bool { return i < len(text) && text[i] >= '0' && text[i] <= '9' }
	for i, quoted := 0, false; i < len(text); i++ {
		switch {
		case quoted && text[i] == '\\':
			i++
		case text[i] == '"':
			quoted = !quoted
		case !quoted && text[i] == '.':
			end := len(text) - len(bytes.TrimLeft(text[i+1:], "0"))
			if hasExponent := end < len(text) && (text[end] == 'e' || text[end] == 'E'); end > i+1 && !isDigit(end) && !hasExponent {
				copy(text[i:end], bytes.Repeat([]byte(" "), end-i))
			}
		}
	}
}

func explain(err error, text []byte) error {
	if err == nil {
		return nil
	}
	var at int
	cause := err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at = min(int(syntax.Offset), len(text)) - 1
		at, cause = syntaxCause(syntax.Error(), text, max(at, 0))
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		at, cause = min(int(mismatch.Offset), len(text)), mismatchCause(mismatch)
	} else if key, ok := strings.CutPrefix(cause, "json: unknown field "); ok {
		at, cause = max(bytes.Index(text, []byte(key)), 0), fmt.Sprintf("the key %.40s means nothing here; correct it, or remove it", key)
	} else {
		return err // A value has refused its text. The error quotes that, and the decoder does not say where it was.
	}
	return fmt.Errorf("line %d: %s", 1+bytes.Count(text[:at], []byte("\n")), cause)
}

// syntaxCause returns where the mistake is that the decoder has met at some place, and what it is.
func syntaxCause(message string, text []byte, at int) (int, string) {
	met, _ := utf8.DecodeRune(text[at:])
	before := bytes.TrimSpace(text[:at])
	last := len(bytes.TrimRight(text[:at], " \t\r\n"))
	switch {
	case strings.Contains(message, "unexpected end"):
		return at, "the file ends too soon; a bracket or a quote is not closed"
	case strings.Contains(message, "in string"):
		return at, "a text is not closed by a double quote, or has a \\ that is not doubled"
	case strings.ContainsRune("]}", met) && bytes.HasSuffix(before, []byte(",")):
		return last, fmt.Sprintf("a comma comes before %c; remove the comma", met)
	case strings.ContainsRune("'‘’“”„«»", met):
		return at, `a key or a text must be in straight double quotes, as in "name"`
	case strings.ContainsRune("/#", met):
		return at, "this kind of file cannot have comments; remove the comment"
	case strings.Contains(message, "after top-level"):
		return at, "something follows the last bracket; remove it"
	case strings.Contains(message, "after") && strings.ContainsRune(`"{[`, met) && !strings.HasSuffix(message, "object key"):
		return last, "a comma is missing"
	case strings.Contains(message, "object key string"):
		return at, "a key must be in double quotes"
	}
	return at, fmt.Sprintf("%q is not expected here", met)
}

func mismatchCause(mismatch *json.UnmarshalTypeError) string {
	wanted, known := map[reflect.Kind]string{
		reflect.String: "a text in double quotes", reflect.Bool: "true or false", reflect.Float64: "a number",
		reflect.Slice: "a list in [ ]", reflect.Map: "keys and values in { }", reflect.Struct: "keys and values in { }",
	}[mismatch.Type.Kind()]
	if !known {
		wanted = "a whole number, without quotes"
	}
	if mismatch.Field == "" {
		return "there must be " + wanted
	}
	return fmt.Sprintf("%.40q must have %s", mismatch.Field, wanted)
}
