package main

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const apiFile = "testdata/api.txt"

var update = flag.Bool("update", false, "add what is newly exported to "+apiFile)

// libraries are the folders that the manual offers to other programs.
var libraries = []string{"fixedpoint", "netcode"}

// What the libraries export in one release, they must in every later one. So an export is a decision, and is written down.
func TestTheExportsAreThoseThatWerePromised(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported := exports(t)
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("gone or changed, but programs may rely on it: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(promised, line) && !*update {
			t.Errorf("new; unexport it, or promise it with -update: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(apiFile, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// exports describes, a line each, all that other modules can name in the libraries.
func exports(t *testing.T) (lines []string) {
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && !isLibrary(path):
			return filepath.SkipDir
		case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil || file.Name.Name == "main" {
			return err
		}
		for _, declaration := range file.Decls {
			describe(declaration, func(name, detail string) {
				if !slices.ContainsFunc(strings.Split(name, "."), func(part string) bool { return !ast.IsExported(part) }) {
					lines = append(lines, strings.TrimSpace(filepath.ToSlash(filepath.Dir(path))+" "+name+" "+detail))
				}
			})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func isLibrary(folder string) bool {
	parts := strings.Split(filepath.ToSlash(folder), "/")
	return slices.Contains(libraries, parts[0]) && !slices.Contains(parts, "internal")
}

func describe(declaration ast.Decl, note func(name, detail string)) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		name := d.Name.Name
		if d.Recv != nil {
			receiver, _, _ := strings.Cut(strings.TrimPrefix(shape(d.Recv.List[0].Type), "*"), "[")
			name = receiver + "." + name
		}
		note(name, shape(d.Type))
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.ValueSpec:
				for _, name := range s.Names {
					note(name.Name, d.Tok.String())
				}
			case *ast.TypeSpec:
				describeType(s, note)
			}
		}
	}
}

func describeType(spec *ast.TypeSpec, note func(name, detail string)) {
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		note(spec.Name.Name, "type "+shape(spec.Type)) // An interface is one line, since it may not grow either.
		return
	}
	note(spec.Name.Name, "type struct")
	for _, field := range structure.Fields.List {
		if field.Names == nil {
			note(spec.Name.Name+"."+shape(field.Type), "embedded")
		}
		for _, name := range field.Names {
			note(spec.Name.Name+"."+name.Name, shape(field.Type))
		}
	}
}

// shape writes a type without the names of parameters, which are free to change.
func shape(expression ast.Expr) string {
	for node := range ast.Preorder(expression) {
		if function, ok := node.(*ast.FuncType); ok {
			unname(function.Params)
			unname(function.Results)
		}
	}
	return types.ExprString(expression)
}

func unname(parameters *ast.FieldList) {
	if parameters == nil {
		return
	}
	var unnamed []*ast.Field
	for _, field := range parameters.List {
		for range max(len(field.Names), 1) {
			unnamed = append(unnamed, &ast.Field{Type: field.Type})
		}
	}
	parameters.List = unnamed
}
