package settings

import (
	"fmt"
	"slices"
	"strings"
)

// with returns the file's text with one field set.
func (d *document) with(f field) string {
	if v := d.find(f.key); v != nil {
		return d.text[:v.from] + f.literal + d.text[v.to:]
	}
	newline := "\n"
	if strings.Contains(d.text, "\r\n") {
		newline = "\r\n"
	}
	insert := func(at int, lines ...string) string {
		if at > 0 && d.text[at-1] != '\n' {
			lines = slices.Insert(lines, 0, "")
		}
		return d.text[:at] + strings.Join(lines, newline) + newline + d.text[at:]
	}
	action, isKey := strings.CutPrefix(f.key, keysTable+".")
	switch pair := action + " = " + f.literal; {
	case !isKey || d.keysAre == dotted:
		return insert(d.topEnd, f.key+" = "+f.literal)
	case d.keysAre == inline:
		return d.text[:d.keysAt] + " " + pair + "," + d.text[d.keysAt:]
	case d.keysAre == headed:
		return insert(d.keysAt, pair)
	default:
		return insert(len(d.text), "", "["+keysTable+"]", pair)
	}
}

// amend returns a file with what differs between two settings changed in it.
func amend(file []byte, before, after Settings) ([]byte, error) {
	stored, doc, err := parse(file)
	if err != nil {
		return nil, err
	}
	old, wanted, expected := before.fields(), after.fields(), stored.fields()
	for i, f := range wanted {
		if f.literal == old[i].literal {
			continue
		}
		amended := []byte(doc.with(f))
		if err := checkSyntax(amended); err != nil {
			return nil, err
		}
		doc, expected[i] = findValues(amended), f
	}
	// A bad value that is left in the file must not undo a change, or come into force by one.
	got, _, err := parse([]byte(doc.text))
	if err != nil {
		return nil, err
	}
	for i, f := range got.fields() {
		if f.literal != expected[i].literal {
			return nil, fmt.Errorf("%s cannot be set in this file", f.key)
		}
	}
	return []byte(doc.text), nil
}

// template returns a whole file, with every setting spelled out.
func template(s Settings) []byte {
	text := "# Wilco's settings. Edit them here or in the game.\n\n"
	header := "\n# A key is a position, named for what a US keyboard has there.\n[" + keysTable + "]\n"
	for _, f := range s.fields() {
		key, isKey := strings.CutPrefix(f.key, keysTable+".")
		if isKey {
			text, header = text+header, ""
		}
		text += key + " = " + f.literal
		if f.comment != "" {
			text += " # " + f.comment
		}
		text += "\n"
	}
	return []byte(text)
}
