package sim

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"wilco/netcode/history"
)

var allowedImports = []string{
	"cmp", "encoding/binary", "errors", "fmt", "hash/crc32", "math/bits", "slices", "sort", "strconv", "strings", "unsafe",
	"wilco/fixedpoint", "wilco/levels", "wilco/netcode/history", "wilco/netcode/tick",
}

// impurity names what a node of the syntax tree brings in that may differ between machines or runs.
func impurity(node ast.Node) string {
	switch n := node.(type) {
	case *ast.ImportSpec:
		if !slices.Contains(allowedImports, strings.Trim(n.Path.Value, `"`)) {
			return "the import " + n.Path.Value
		}
	case *ast.BasicLit:
		if n.Kind == token.FLOAT || n.Kind == token.IMAG {
			return "a floating-point number"
		}
	case *ast.Ident:
		if slices.Contains([]string{"float32", "float64", "complex64", "complex128", "Float", "Radians"}, n.Name) {
			return "floating point"
		}
	case *ast.MapType:
		return "a map"
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return "concurrency"
	}
	return ""
}

func impurities(t *testing.T, name string, source []byte) (found []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if what := impurity(node); what != "" {
			found = append(found, files.Position(node.Pos()).String()+": "+what)
		}
	}
	return found
}

func TestRulesUseNoFloatsMapsClocksOrGoroutines(t *testing.T) {
	names, err := filepath.Glob("*.go")
	if err != nil || len(names) == 0 {
		t.Fatal("no source files:", err)
	}
	for _, name := range names {
		if !strings.HasSuffix(name, "_test.go") {
			source, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			for _, complaint := range impurities(t, name, source) {
				t.Error(complaint)
			}
		}
	}
	const impure = `package p; import "time"; var m map[int]float64; func f() { go g(1.5) }`
	if found := impurities(t, "impure.go", []byte(impure)); len(found) != 5 {
		t.Errorf("found %q in a file with five impurities", found)
	}
}

func checkPlain[T state](t *testing.T) {
	var value T
	defer func() {
		if complaint := recover(); complaint != nil {
			t.Error(complaint)
		}
	}()
	if size := unsafe.Sizeof(value); size > ObjectBytes {
		t.Errorf("%T takes %d bytes", value, size)
	}
	history.New([]T{value}, 0) // refuses int, floats, pointers and padding
}

func TestStateIsFixedSizeIntegersWithoutPadding(t *testing.T) {
	checks := []func(*testing.T){
		checkPlain[unit], checkPlain[route], checkPlain[memory], checkPlain[bullet], checkPlain[missile], checkPlain[blast],
		checkPlain[cloud], checkPlain[crater], checkPlain[Figures], checkPlain[flag], checkPlain[score], checkPlain[prop],
		checkPlain[call], checkPlain[SeatResources], checkPlain[plot],
	}
	if len(checks) != len(kinds) {
		t.Errorf("%d kinds of object are checked, of %d", len(checks), len(kinds))
	}
	for _, check := range checks {
		check(t)
	}
}
