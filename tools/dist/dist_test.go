package main

import (
	"bytes"
	"debug/pe"
	"strings"
	"testing"

	"wilco/internal/release"
)

func TestTheWindowsObjectHasIconsAVersionAndAManifest(t *testing.T) {
	for _, arch := range []string{"amd64", "arm64"} {
		resources, err := windowsResources(arch)
		if err != nil {
			t.Fatal(err)
		}
		object, err := pe.NewFile(bytes.NewReader(resources))
		if err != nil {
			t.Fatal(err)
		}
		const others = 3 // They are the icons' group, the version and the manifest.
		wide := strings.Join(strings.Split(release.Version, ""), "\x00")
		if count := len(object.Section(".rsrc").Relocs); count != len(windowsIconSizes)+others || !bytes.Contains(resources, []byte(wide)) || !bytes.Contains(resources, []byte("permonitorv2")) {
			t.Errorf("%s has %d resources, or lacks one", arch, count)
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
