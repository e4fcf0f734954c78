// Mkbundle builds the game for browsers into a folder: wilco.wasm.gz, the Go release's own
// loader, and the words of ours. With -site it adds the page, which makes the folder a static site.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

func main() {
	log.SetFlags(0)
	site := flag.Bool("site", false, "add the page")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: mkbundle [-site] FOLDER")
	}
	if err := build(flag.Arg(0), *site); err != nil {
		log.Fatal("mkbundle: ", err)
	}
}

func build(folder string, site bool) error {
	env, err := exec.Command("go", "env", "GOROOT", "GOMOD").Output()
	if err != nil {
		return err
	}
	goroot, gomod, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	scratch, err := os.MkdirTemp("", "wilco-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	wasm := filepath.Join(scratch, "wilco.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X wilco/game.commit="+os.Getenv("WILCO_COMMIT"), "-o", wasm, "wilco")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := errors.Join(compile.Run(), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	if err := pack(wasm, filepath.Join(folder, "wilco.wasm.gz")); err != nil {
		return err
	}
	if err := writeWords(filepath.Dir(gomod), filepath.Join(folder, "words.js")); err != nil {
		return err
	}
	copies := []string{filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")}
	if site {
		page := filepath.Join(filepath.Dir(gomod), "assets", "web", "page")
		entries, err := os.ReadDir(page)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			copies = append(copies, filepath.Join(page, entry.Name()))
		}
	}
	for _, path := range copies {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(path)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func pack(from, to string) error {
	wasm, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It fails only on a bad level.
	_, _ = w.Write(wasm)                                       // A Buffer takes everything.
	_ = w.Close()
	fmt.Printf("%s: %.2f MB\n", to, float64(packed.Len())/1e6)
	return os.WriteFile(to, packed.Bytes(), 0o644)
}

// writeWords copies the loader's messages from the catalogue into a script, by language.
func writeWords(module, script string) error {
	files, _ := filepath.Glob(filepath.Join(module, "game/internal/user/words/catalogue/loader.*.toml")) // The pattern is well formed.
	catalogue, bundle := map[string]map[string]string{}, i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, path := range files {
		file, err := bundle.LoadMessageFile(path)
		if err != nil {
			return err
		}
		catalogue[file.Tag.String()] = map[string]string{}
		for _, m := range file.Messages {
			catalogue[file.Tag.String()][m.ID] = m.Other
		}
	}
	text, _ := json.Marshal(catalogue) // Strings always marshal.
	return os.WriteFile(script, fmt.Appendf(nil, "const catalogue = %s;\n", text), 0o644)
}
