package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "../../../../"

// eachSource parses every Go file of the game but its tests. It gives their paths from the module's root.
func eachSource(t *testing.T, visit func(path string, file *ast.File)) {
	err := fs.WalkDir(os.DirFS(module), "game", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, "stagetest.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), module+path, nil, 0)
		if err == nil {
			visit(path, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literal returns the text of a node that is a string, or "".
func literal(n ast.Node) (text string) {
	if l, ok := n.(*ast.BasicLit); ok && l.Kind == token.STRING {
		text, _ = strconv.Unquote(l.Value)
	}
	return text
}

// callee returns the name of the function that a node calls, without its package, and the arguments.
func callee(n ast.Node) (string, []ast.Expr) {
	if call, ok := n.(*ast.CallExpr); ok {
		switch f := call.Fun.(type) {
		case *ast.SelectorExpr:
			return f.Sel.Name, call.Args
		case *ast.Ident:
			return f.Name, call.Args
		}
	}
	return "", nil
}

var (
	// showsText matches the files whose strings could reach a screen. Those left out talk to a system, or have only names or source code.
	showsText  = regexp.MustCompile(`^game/internal/(view|rules/tutorial|harness/lab)/`)
	talksToOS  = regexp.MustCompile(`/view/(device|input|sysfont|worker|drawbench)/|_js.go$|/radio/names.go$|/labview/code.go$`)
	formatVerb = regexp.MustCompile(`%[-+.\d]*[a-z]`)
	prose      = regexp.MustCompile(`^[A-Z][a-z]\D*$|^[A-Z]+$|[A-Za-z]{2}.* | [A-Za-z]{2}`)
	// These calls are for the terminal, the trace or the system, and these texts are names.
	notForPlayers = []string{"Errorf", "panic", "Note", "Getenv"}
	properNames   = []string{"Wilco", "Wilco!", "Shift", "A", "C", "V", "Training ground", "Depot"}
)

func TestNoScreenHasEnglishOfItsOwn(t *testing.T) {
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if text := literal(n); prose.MatchString(formatVerb.ReplaceAllString(text, "")) && !slices.Contains(properNames, text) {
				t.Errorf("%s has %q, which belongs in the catalogue", path, text)
			}
			name, _ := callee(n)
			_, isTag := n.(*ast.Field)
			return showsText.MatchString(path) && !talksToOS.MatchString(path) && !slices.Contains(notForPlayers, name) && !isTag
		})
	})
}

var (
	keyOrItsStart = regexp.MustCompile(`^[a-z-]+\.[a-z0-9_.-]*$`)
	placeholder   = regexp.MustCompile(`\{\{\.(\w+)\}\}`)
)

// A key may be put together from a start that is written out, such as "role.", and the name of a value.
func TestTheCodeAndTheCatalogueHaveTheSameKeys(t *testing.T) {
	messages, sections, used := english().messages, map[string]bool{}, map[string]bool{}
	for key := range messages {
		sections[strings.Split(key, ".")[0]] = true
	}
	mention := func(path, text string) {
		found := false
		for key := range messages {
			rest, starts := strings.CutPrefix(key, text)
			if starts && (rest == "" || strings.ContainsAny(rest[:1]+text[len(text)-1:], ".-")) {
				used[key], found = true, true
			}
		}
		if isFile := slices.Contains([]string{".json", ".toml", ".txt", ".wilco"}, filepath.Ext(text)); !found && !isFile {
			t.Errorf("%s has the key %q, which the catalogue lacks", path, text)
		}
	}
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if text := literal(n); keyOrItsStart.MatchString(text) && (sections[strings.Split(text, ".")[0]] || showsText.MatchString(path)) {
				mention(path, text)
			}
			if name, arguments := callee(n); slices.Contains([]string{"Text", "New", "NewError"}, name) && len(arguments) > 0 {
				checkArguments(t, path, literal(arguments[0]), arguments[1:])
			}
			return true
		})
	})
	scripts, _ := filepath.Glob(module + "assets/web/page/*.js")
	for _, path := range scripts {
		script, _ := os.ReadFile(path)
		for _, call := range regexp.MustCompile(`"(loader\..*?)"`).FindAllSubmatch(script, -1) {
			mention(path, string(call[1]))
		}
	}
	for key, m := range messages {
		if !used[key] && english().authored[m.Other] != key {
			t.Errorf("nothing uses the key %q", key)
		}
	}
}

func checkArguments(t *testing.T, path, key string, arguments []ast.Expr) {
	if m := english().messages[key]; m != nil {
		for _, wanted := range placeholder.FindAllStringSubmatch(m.One+m.Other, -1) {
			if !slices.ContainsFunc(arguments, func(e ast.Expr) bool { return literal(e) == wanted[1] || isCount(e) && wanted[1] == "count" }) {
				t.Errorf("%s gives %q no %s", path, key, wanted[1])
			}
		}
	}
}

func isCount(e ast.Expr) bool {
	s, ok := e.(*ast.SelectorExpr)
	return ok && s.Sel.Name == "Count"
}
