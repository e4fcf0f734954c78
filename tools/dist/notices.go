package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// browser is the build that every desktop binary carries inside it.
var browser = target{"js", "wasm"}

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_.].*)?$`)

// papers returns our licence, and the notices of all that is built into the targets.
func papers(targets ...target) ([]file, error) {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	found := notices{}
	for _, t := range targets {
		if err := found.addModules(t); err != nil {
			return nil, err
		}
	}
	assets, err := readFiles("assets/licences/*.txt")
	if err != nil {
		return nil, err
	}
	for _, f := range assets {
		found[strings.TrimSuffix(f.name, ".txt")] = f.content
	}
	text := []byte("Wilco contains the following work by others.\n")
	for _, title := range slices.Sorted(maps.Keys(found)) {
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n\n%[3]s", strings.Repeat("=", 78), title, found[title])
	}
	return []file{{name: "LICENSE.txt", content: licence}, {name: "THIRD-PARTY.txt", content: text}}, nil
}

// notices are licence texts, by what they belong to.
type notices map[string][]byte

// addModules takes the licences of Go and of each module that the target links,
// with those that lie in a linked package's folder or in a folder above it.
func (n notices) addModules(t target) error {
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	if n["Go"], err = os.ReadFile(filepath.Join(root, "LICENSE")); err != nil {
		return err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := t.goTool("list", "-deps", "-f", format, ".")
	if err != nil {
		return err
	}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if err := n.addPackage(fields[0], fields[1], fields[2]); err != nil {
			return err
		}
	}
	return nil
}

func (n notices) addPackage(module, moduleFolder, folder string) error {
	licensed := false
	for ; len(folder) >= len(moduleFolder); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range slices.DeleteFunc(entries, isNoNotice) {
			path := filepath.Join(folder, entry.Name())
			if n[module+": "+filepath.ToSlash(path[len(moduleFolder)+1:])], err = os.ReadFile(path); err != nil {
				return err
			}
			licensed = true
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file", module)
	}
	return nil
}

func isNoNotice(entry fs.DirEntry) bool {
	return entry.IsDir() || !noticeName.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go"
}
