// Dist makes the release in dist/: an archive for each system, the static site,
// and their checksums. Run it from the module's root, as "make dist" does.
// Arguments such as linux/amd64 choose some of the systems. With -deb it makes only Debian's packages.
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const output = "dist"

// These are in every package.
const (
	productName = "Wilco"
	summary     = "real-time squad tactics by radio"
	copyright   = "Copyright (c) 2026 The Wilco authors"
)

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
	debian := flag.Bool("deb", false, "make Debian's packages, and leave the rest of dist/ as it is")
	flag.Parse()
	chosen := flag.Args()
	if len(chosen) == 0 {
		chosen = slices.DeleteFunc(slices.Clone(systems), func(system string) bool { return *debian && !strings.HasPrefix(system, "linux/") })
	}
	if err := makeRelease(chosen, *debian); err != nil {
		log.Fatal("dist: ", err)
	}
}

func makeRelease(chosen []string, debian bool) error {
	for _, system := range chosen {
		if !slices.Contains(systems, system) {
			return fmt.Errorf("%q is not one of %s", system, strings.Join(systems, ", "))
		}
	}
	if _, err := os.Stat("LICENSE"); err != nil {
		return fmt.Errorf("run this from the module's root: %w", err)
	}
	if _, err := (target{}).goTool("generate", "./assets/web"); err != nil {
		return err
	}
	pack := target.packDebian
	if !debian {
		if err := cmp.Or(removeArchives(), packSite()); err != nil {
			return err
		}
		pack = target.pack
	}
	for _, system := range chosen {
		goos, goarch, _ := strings.Cut(system, "/")
		if err := pack(target{goos, goarch}); err != nil {
			return fmt.Errorf("%s: %w", system, err)
		}
	}
	return writeChecksums()
}

// removeArchives empties the output of all but Debian's packages.
func removeArchives() (err error) {
	old, _ := filepath.Glob(filepath.Join(output, "*")) // The pattern is well formed.
	for _, path := range old {
		if filepath.Ext(path) != ".deb" {
			err = cmp.Or(err, os.RemoveAll(path))
		}
	}
	return err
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
		path := "resources_windows_" + t.arch + ".syso"
		defer os.Remove(path)
		resources, err := windowsResources(t.arch)
		if err = cmp.Or(err, os.WriteFile(path, resources, 0o644)); err != nil {
			return nil, err
		}
	}
	binary := filepath.Join(output, "binary")
	defer os.Remove(binary)
	if _, err := t.goTool("build", "-trimpath", "-ldflags", "-s -w -X wilco/game.commit="+os.Getenv("WILCO_COMMIT"), "-o", binary, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// buildWithPapers returns the program, and the licences of all that is in it.
func (t target) buildWithPapers() ([]byte, []file, error) {
	program, err := t.build()
	if err != nil {
		return nil, nil, err
	}
	files, err := papers(t, browser)
	return program, files, err
}

func (t target) pack() error {
	program, files, err := t.buildWithPapers()
	if err != nil {
		return err
	}
	switch t.os {
	case "windows":
		return writeZip("wilco-windows-"+t.arch, append(files, file{"wilco.exe", program, true}))
	case "darwin":
		bundle, err := appBundle(program, files)
		return cmp.Or(err, writeZip("wilco-macos-"+t.arch, slices.Concat(files, bundle, []file{{"wilco", program, true}})))
	}
	return writeTar("wilco-linux-"+t.arch, append(files, file{"wilco", program, true}, file{name: "wilco.png", content: icon(256)}))
}

func (t target) packDebian() error {
	if t.os != "linux" {
		return errors.New("a package for Debian is of linux")
	}
	program, files, err := t.buildWithPapers()
	if err != nil {
		return err
	}
	return writeDebian(t.arch, program, files)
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
	if err := writeFolder(site, files); err != nil {
		return err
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
	archives, err := readFiles(filepath.Join(output, "wilco*"))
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
