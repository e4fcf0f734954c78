// Mkbundle builds the game for browsers into a folder: wilco.wasm.gz, the Go release's own
// loader, the icon, and built.js, which tells the page of this build. With -site it adds the page, which makes the folder a static site.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"wilco/assets/art"
)

// seldomRun are the packages in which a battle's frame spends next to no time. They are built without inlining, which makes the download smaller.
const seldomRun = `
	wilco/game/internal/view/campaignview wilco/game/internal/view/menus wilco/game/internal/view/evening wilco/game/internal/view/labview
	wilco/game/internal/view/pickers wilco/game/internal/view/battle wilco/game/internal/online/... wilco/game/internal/harness/...
	wilco/game/internal/user/settings wilco/game/internal/play/campaign wilco/game/internal/play/career wilco/game/internal/play/progress
	wilco/game/internal/play/commander wilco/levels/generator
	github.com/hajimehoshi/ebiten/v2/... go/... text/... log/... encoding/gob math/big`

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
	compile := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X wilco/game.commit="+os.Getenv("WILCO_COMMIT"), "-o", wasm)
	for pattern := range strings.FieldsSeq(seldomRun) {
		compile.Args = append(compile.Args, "-gcflags="+pattern+"=-l")
	}
	compile.Args = append(compile.Args, "wilco")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := errors.Join(compile.Run(), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	if err := pack(wasm, filepath.Join(folder, "wilco.wasm.gz")); err != nil {
		return err
	}
	if err := writeIcon(filepath.Join(folder, iconFile)); err != nil {
		return err
	}
	page, _ := filepath.Glob(filepath.Join(filepath.Dir(gomod), "assets", "web", "page", "*")) // The pattern is well formed.
	loader := filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")
	built, version := description{Files: []string{builtFile, iconFile}}, sha256.New()
	for _, path := range append(page, loader, wasm) {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if version.Write(data); path == wasm {
			continue
		}
		if built.Files = append(built.Files, filepath.Base(path)); site || path == loader {
			if err := os.WriteFile(filepath.Join(folder, filepath.Base(path)), data, 0o644); err != nil {
				return err
			}
		}
	}
	built.Version = fmt.Sprintf("%.8x", version.Sum(nil))
	if built.Catalogue, err = loadersWords(filepath.Dir(gomod)); err != nil {
		return err
	}
	text, _ := json.Marshal(built) // Strings always marshal.
	return os.WriteFile(filepath.Join(folder, builtFile), fmt.Appendf(nil, "const built = %s;\n", text), 0o644)
}

const builtFile, iconFile, iconSide = "built.js", "icon-192.png", 192

// A description is what the page knows of a build.
type description struct {
	Version   string                       `json:"version"` // It changes whenever the program or the page does.
	Files     []string                     `json:"files"`   // They are all but the program.
	Catalogue map[string]map[string]string `json:"catalogue"`
}

func writeIcon(path string) error {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, art.AppIcon(iconSide)) // It fails only on an empty picture.
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}

func pack(from, to string) error {
	wasm, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if isPacked(wasm, to) {
		return nil
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It fails only on a bad level.
	_, _ = w.Write(wasm)                                       // A Buffer takes everything.
	_ = w.Close()
	fmt.Printf("%s: %.2f MB\n", to, float64(packed.Len())/1e6)
	return os.WriteFile(to, packed.Bytes(), 0o644)
}

// isPacked reports whether a file already has the program. Finding that out takes far less time than packing.
func isPacked(wasm []byte, path string) bool {
	packed, _ := os.ReadFile(path) // A missing file is no gzip.
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	unpacked, err := io.ReadAll(r)
	return err == nil && bytes.Equal(unpacked, wasm)
}

// loadersWords returns the loader's messages from the catalogue, by language.
func loadersWords(module string) (map[string]map[string]string, error) {
	files, _ := filepath.Glob(filepath.Join(module, "game/internal/user/words/catalogue/loader.*.toml")) // The pattern is well formed.
	catalogue, bundle := map[string]map[string]string{}, i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, path := range files {
		file, err := bundle.LoadMessageFile(path)
		if err != nil {
			return nil, err
		}
		catalogue[file.Tag.String()] = map[string]string{}
		for _, m := range file.Messages {
			catalogue[file.Tag.String()][m.ID] = m.Other
		}
	}
	return catalogue, nil
}
