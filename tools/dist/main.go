// Dist makes the release in dist/: an archive for each system, the static site,
// and their checksums. Run it from the module's root, as "make dist" does.
// Arguments such as linux/amd64 choose some of the systems.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const output = "dist"

var systems = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

// A file is one entry of an archive.
type file struct {
	name       string
	content    []byte
	executable bool
}

// A target is a value of GOOS and one of GOARCH.
type target struct{ os, arch string }

func main() {
	log.SetFlags(0)
	chosen := systems
	if len(os.Args) > 1 {
		chosen = os.Args[1:]
	}
	if err := release(chosen); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(chosen []string) error {
	for _, system := range chosen {
		if !slices.Contains(systems, system) {
			return fmt.Errorf("%q is not one of %s", system, strings.Join(systems, ", "))
		}
	}
	if _, err := os.Stat("LICENSE"); err != nil {
		return fmt.Errorf("run this from the module's root: %w", err)
	}
	if err := os.RemoveAll(output); err != nil {
		return err
	}
	if _, err := (target{}).goTool("generate", "./assets/web"); err != nil {
		return err
	}
	if err := packSite(); err != nil {
		return err
	}
	for _, system := range chosen {
		goos, goarch, _ := strings.Cut(system, "/")
		if err := (target{goos, goarch}).pack(); err != nil {
			return fmt.Errorf("%s: %w", system, err)
		}
	}
	return writeChecksums()
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch), os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(printed)), nil
}

func (t target) build() ([]byte, error) {
	if t.os == "windows" {
		// The linker takes in any such file that lies beside the main package.
		resources := "icon_windows_" + t.arch + ".syso"
		if err := os.WriteFile(resources, windowsResources(t.arch), 0o644); err != nil {
			return nil, err
		}
		defer os.Remove(resources)
	}
	binary := filepath.Join(output, "binary")
	defer os.Remove(binary)
	if _, err := t.goTool("build", "-trimpath", "-ldflags", "-s -w -X wilco/game.commit="+os.Getenv("WILCO_COMMIT"), "-o", binary, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func (t target) pack() error {
	binary, err := t.build()
	if err != nil {
		return err
	}
	files, err := papers(t, browser)
	if err != nil {
		return err
	}
	switch t.os {
	case "windows":
		return writeZip("wilco-windows-"+t.arch, append(files, file{"wilco.exe", binary, true}))
	case "darwin":
		return writeZip("wilco-macos-"+t.arch, append(append(files, appBundle(binary)...), file{"wilco", binary, true}))
	}
	return writeTar("wilco-linux-"+t.arch, append(files, file{"wilco", binary, true}, file{name: "wilco.png", content: icon(256)}))
}

// packSite leaves the site both as a folder, ready to serve, and as an archive.
func packSite() error {
	site := filepath.Join(output, "web")
	if _, err := (target{}).goTool("run", "./assets/web/internal/mkbundle", "-site", site); err != nil {
		return err
	}
	files, err := papers(browser)
	if err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(site, f.name), f.content, 0o644); err != nil {
			return err
		}
	}
	if files, err = readFiles(filepath.Join(site, "*")); err != nil {
		return err
	}
	return writeZip("wilco-web", files)
}

// readFiles reads the files that match a pattern, and names them without their folder.
func readFiles(pattern string) (files []file, err error) {
	paths, err := filepath.Glob(pattern)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: filepath.Base(path), content: content})
	}
	return files, nil
}

func writeChecksums() error {
	archives, err := readFiles(filepath.Join(output, "wilco-*"))
	if err != nil {
		return err
	}
	var sums []byte
	for _, a := range archives {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(a.content), a.name)
		fmt.Printf("%s: %.1f MB\n", filepath.Join(output, a.name), float64(len(a.content))/1e6)
	}
	return os.WriteFile(filepath.Join(output, "SHA256SUMS"), sums, 0o644)
}
