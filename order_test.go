package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Wilco was ordered on three modules. Each must be imported by name in code that some target builds.
func TestTheOrderedPackagesAreInUse(t *testing.T) {
	for user, ordered := range map[string]string{
		"wilco/audio":                     "github.com/hajimehoshi/oto/v2",
		"wilco/game/internal/view/client": "github.com/hajimehoshi/ebiten/v2",
		"wilco/game/internal/view/canvas": "golang.org/x/image/",
	} {
		list := exec.Command("go", "list", "-f", `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`, user)
		list.Env = append(os.Environ(), "GOOS=windows")
		paths, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(strings.Split(strings.TrimSpace(string(paths)), "\n"), func(path string) bool { return importsByName(t, path, ordered) }) {
			t.Errorf("%s does not use %s", user, ordered)
		}
	}
	if windows := dependencies(t, []string{"GOOS=windows"}, ".")["wilco"]; slices.Contains(windows, "github.com/ebitengine/oto/v3") {
		t.Error("the Windows build has a second library for its sound")
	}
}

func importsByName(t *testing.T, path, prefix string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
		return strings.HasPrefix(spec.Path.Value, `"`+prefix) && spec.Name.String() != "_"
	})
}

func TestTheTopLevelIsAsOrdered(t *testing.T) {
	for _, name := range strings.Fields("main.go go.mod Makefile README.md assets audio fixedpoint game levels netcode") {
		if _, err := os.Stat(name); err != nil {
			t.Error(err)
		}
	}
}
