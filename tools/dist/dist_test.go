package main

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"image/png"
	"strings"
	"testing"
)

func TestEachAddressInTheWindowsObjectLeadsToAnIconOrTheirGroup(t *testing.T) {
	for _, arch := range []string{"amd64", "arm64"} {
		object, err := pe.NewFile(bytes.NewReader(windowsResources(arch)))
		if err != nil {
			t.Fatal(err)
		}
		section := object.Section(".rsrc")
		content, err := section.Data()
		if err != nil || len(section.Relocs) != len(iconSizes)+1 {
			t.Fatalf("%d relocations, %v", len(section.Relocs), err)
		}
		for i, size := range iconSizes {
			address := binary.LittleEndian.Uint32(content[section.Relocs[i].VirtualAddress:])
			if picture, err := png.DecodeConfig(bytes.NewReader(content[address:])); err != nil || picture.Width != size {
				t.Errorf("%s: icon %d is %d wide, %v", arch, i, picture.Width, err)
			}
		}
	}
}

func TestNoticesCoverGoTheModulesAndTheAssets(t *testing.T) {
	t.Chdir("../..")
	files, err := papers(target{"windows", "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\nGo\n", "ebiten/v2 v", "oto/v2 v", "pion/webrtc", "\nflite\n", "\ngo-fonts\n"} {
		if !strings.Contains(string(files[1].content), want) {
			t.Errorf("nothing on %q", want)
		}
	}
}
