package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

// codeDirectory finds the table of hashes in a program's signature. It shares no code with the library that signs.
func codeDirectory(t *testing.T, program []byte) []byte {
	const signatureCommand, firstBlobOffset = 0x1d, 16
	m, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		t.Fatal(err)
	}
	for _, load := range m.Loads {
		if raw := load.Raw(); m.ByteOrder.Uint32(raw) == signatureCommand {
			signature := program[m.ByteOrder.Uint32(raw[8:]):]
			return signature[binary.BigEndian.Uint32(signature[firstBlobOffset:]):]
		}
	}
	t.Fatal("the program is not signed")
	return nil
}

func TestABundlesSealCoversItsProgramItsListAndItsResources(t *testing.T) {
	for _, arch := range []string{"amd64", "arm64"} {
		source, built := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "program")
		if err := os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := (target{"darwin", arch}).goTool("build", "-ldflags", "-s -w", "-o", built, source); err != nil {
			t.Fatal(err)
		}
		unsigned, _ := os.ReadFile(built)
		bundle, err := appBundle(unsigned, []file{{name: "LICENSE.txt", content: []byte("text")}})
		if err != nil {
			t.Fatal(err)
		}
		info, seal, program := bundle[0].content, bundle[1].content, bundle[2].content

		// These are the offsets of a code directory's fields, and its slots before those of the pages.
		const hashesAt, pagesAt, limitAt, pageBitsAt, infoSlot, sealSlot = 16, 28, 32, 39, -1, -3
		directory := codeDirectory(t, program)
		number := func(at int) int { return int(binary.BigEndian.Uint32(directory[at:])) }
		covered, pageSize := map[int][]byte{infoSlot: info, sealSlot: seal}, 1<<directory[pageBitsAt]
		for page := range number(pagesAt) {
			covered[page] = program[page*pageSize : min((page+1)*pageSize, number(limitAt))]
		}
		for slot, content := range covered {
			if sum := sha256.Sum256(content); !bytes.HasPrefix(directory[number(hashesAt)+slot*sha256.Size:], sum[:]) {
				t.Fatalf("%s: slot %d has the wrong hash", arch, slot)
			}
		}
		for _, f := range bundle[3:] {
			if sum := sha256.Sum256(f.content); !bytes.Contains(seal, []byte(base64.StdEncoding.EncodeToString(sum[:]))) {
				t.Errorf("%s: the seal leaves out %s", arch, f.name)
			}
		}
	}
}
