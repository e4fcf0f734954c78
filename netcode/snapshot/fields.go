package snapshot

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"wilco/netcode"
)

const (
	maxDifferences = 100
	absent         = "absent"
)

// list writes a line for each number, boolean and string in a state: its path, a tab, and its value.
func list[S any](state S) []byte {
	l := lister{open: map[uintptr]bool{}}
	l.add("", reflect.ValueOf(&state).Elem())
	return l.Bytes()
}

type lister struct {
	bytes.Buffer
	open map[uintptr]bool // open has what is being listed further up, and so would be a loop.
}

func (l *lister) add(path string, v reflect.Value) {
	if kind := v.Kind(); kind == reflect.Pointer || kind == reflect.Map {
		if l.open[v.Pointer()] {
			return
		}
		l.open[v.Pointer()] = true
		defer delete(l.open, v.Pointer())
	}
	switch v.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer:
	case reflect.Pointer, reflect.Interface:
		l.add(path, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			l.add(path+"."+v.Type().Field(i).Name, v.Field(i))
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			l.add(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(text(a), text(b)) })
		for _, key := range keys {
			l.add(path+"["+text(key)+"]", v.MapIndex(key))
		}
	default:
		fmt.Fprintf(l, "%s\t%s\n", strings.TrimPrefix(path, "."), text(v))
	}
}

// text has no tab or line feed in it.
func text(v reflect.Value) string {
	if v.CanUint() {
		return fmt.Sprint(v.Uint())
	}
	return fmt.Sprintf("%#v", v)
}

// compare lists the fields whose values differ, and then those that only they have.
func compare(ours, theirs []byte) (differences []netcode.Difference) {
	if bytes.Equal(ours, theirs) {
		return nil
	}
	note := func(field, ours, theirs string) {
		if ours != theirs && len(differences) < maxDifferences {
			differences = append(differences, netcode.Difference{Object: "the state", Field: field, Ours: ours, Theirs: theirs})
		}
	}
	theirPaths, theirValues := read(theirs)
	ourPaths, ourValues := read(ours)
	for _, path := range ourPaths {
		value, has := theirValues[path]
		if !has {
			value = absent
		}
		note(path, ourValues[path], value)
	}
	for _, path := range theirPaths {
		if _, has := ourValues[path]; !has {
			note(path, absent, theirValues[path])
		}
	}
	return differences
}

func read(dump []byte) (paths []string, values map[string]string) {
	values = map[string]string{}
	for line := range strings.Lines(string(dump)) {
		path, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		paths, values[path] = append(paths, path), value
	}
	return paths, values
}
