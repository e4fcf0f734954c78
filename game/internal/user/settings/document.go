package settings

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wilco/internal/edited"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxFileBytes = 1 << 18
	maxBadLines  = 20 // A file with more that are not TOML is not a settings file.
)

// A document is a settings file, and where things are in it.
type document struct {
	text    string
	values  []value
	topEnd  int // topEnd is where a key can be added outside every table.
	keysAt  int // keysAt is where one can be added to the keys, or 0 if they have no table.
	keysAre layout
	flaws   []error // Each of the flaws has cost one value.
}

// A layout is one of the ways in which TOML can spell a table.
type layout uint8

const (
	absent layout = iota
	headed        // It begins with a line [keys].
	inline        // It is written keys = { ... }.
	dotted        // Each key is written as keys.stop is.
)

type value struct {
	key      string // key is dotted, and in lower case.
	kind     unstable.Kind
	data     string
	line     int
	from, to int
}

// parse reads a file. It fails only if none of it can be used.
func parse(file []byte) (Settings, *document, error) {
	if len(file) > maxFileBytes {
		return Default(), nil, errors.New("it is too large to be a settings file")
	}
	file, err := edited.Text(file)
	if err != nil {
		return Default(), nil, err
	}
	file, flaws, err := repair(file)
	if err != nil {
		return Default(), nil, err
	}
	doc, settings := findValues(file), Default()
	fields := settings.fields()
	doc.flaws = flaws
	for _, v := range doc.values {
		var err error
		switch i := slices.IndexFunc(fields, func(f field) bool { return f.key == v.key }); {
		case v.key == keysTable:
			err = errors.New("it must be a table, begun by a line [keys]")
		case i < 0:
			err = errors.New("there is no such setting")
		case doc.find(v.key).line != v.line:
			err = fmt.Errorf("it is already set on line %d", doc.find(v.key).line)
		default:
			err = fields[i].read(v.kind, v.data)
		}
		if err != nil {
			doc.flaws = append(doc.flaws, fmt.Errorf("line %d: %s: %w", v.line, v.key, err))
		}
	}
	return settings, doc, nil
}

func checkSyntax(file []byte) error {
	var tree map[string]any
	return toml.Unmarshal(file, &tree)
}

// repair makes a file TOML by turning each line that is not into a comment, and says what was wrong with them.
func repair(file []byte) (repaired []byte, flaws []error, err error) {
	if checkSyntax(file) != nil { // Text copied from a web page may have no-break spaces.
		file = bytes.ReplaceAll(file, []byte("\u00a0"), []byte(" "))
	}
	lines := bytes.SplitAfter(file, []byte("\n"))
	for range maxBadLines + 1 {
		repaired = bytes.Join(lines, nil)
		if err = checkSyntax(repaired); err == nil {
			return repaired, flaws, nil
		}
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		placed, ok := errors.AsType[*toml.DecodeError](err)
		if !ok {
			return nil, nil, fmt.Errorf("%.100s", cause)
		}
		line, _ := placed.Position()
		flaws = append(flaws, fmt.Errorf("line %d: %.100s", line, cause))
		line = min(max(line, 1), len(lines))
		lines[line-1] = append([]byte("# "), lines[line-1]...)
	}
	return nil, nil, flaws[0]
}

// findValues finds the values in a file that is known to be TOML.
func findValues(file []byte) *document {
	doc := &document{text: string(file)}
	var parser unstable.Parser
	table := ""
	for parser.Reset(file); parser.NextExpression(); {
		node := parser.Expression()
		key, at := pathOf(node)
		if node.Kind != unstable.KeyValue {
			table = key + "."
			if key == keysTable {
				doc.keysAre, doc.keysAt = headed, doc.lineEnd(at)
			}
			continue
		}
		doc.note(table, node)
		if table == "" {
			doc.topEnd = doc.lineEnd(int(node.Raw.Offset + node.Raw.Length))
			if strings.HasPrefix(key, keysTable+".") {
				doc.keysAre = dotted
			}
		}
	}
	return doc
}

func pathOf(node *unstable.Node) (key string, offset int) {
	var parts []string
	for part := node.Key(); part.Next(); {
		parts, offset = append(parts, strings.ToLower(string(part.Node().Data))), int(part.Node().Raw.Offset)
	}
	return strings.Join(parts, "."), offset
}

func (d *document) note(table string, pair *unstable.Node) {
	key, at := pathOf(pair)
	node := pair.Value()
	if table+key == keysTable && node.Kind == unstable.InlineTable {
		d.keysAre, d.keysAt = inline, int(node.Raw.Offset)+1
		for child := node.Children(); child.Next(); {
			d.note(keysTable+".", child.Node())
		}
		return
	}
	from := int(node.Raw.Offset)
	d.values = append(d.values, value{table + key, node.Kind, string(node.Data), 1 + strings.Count(d.text[:at], "\n"), from, from + int(node.Raw.Length)})
}

func (d *document) lineEnd(at int) int {
	if i := strings.IndexByte(d.text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(d.text)
}

func (d *document) find(key string) *value {
	if i := slices.IndexFunc(d.values, func(v value) bool { return v.key == key }); i >= 0 {
		return &d.values[i]
	}
	return nil
}
