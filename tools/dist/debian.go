package main

import (
	"bytes"
	"compress/gzip"
	"crypto/md5"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"wilco/internal/release"
)

const maintainer = "The Wilco authors <wilco@wilco.invalid>"

// The section is not games, since Debian keeps those out of /usr/bin.
const control = `Package: wilco
Version: %s
Architecture: %s
Maintainer: ` + maintainer + `
Installed-Size: %d
Depends: libc6, libx11-6, libgl1, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1
Recommends: xclip | xsel | wl-clipboard
Suggests: fonts-noto-cjk, fonts-noto-color-emoji
Section: misc
Priority: optional
Description: ` + summary + `
 Command five soldiers by radio, against bots or with friends on a LAN.
 Phones join from their browsers, and one laptop can seat a whole room.
 .
 The package also has a systemd unit for a server of rooms, which is not
 enabled.
`

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Wilco
Comment=Squad tactics by radio
Comment[ru]=Тактика отделения по радио
Comment[zh_CN]=用无线电指挥的小队战术游戏
Exec=wilco
Icon=wilco
Categories=Game;StrategyGame;
Keywords=tactics;LAN;multiplayer;
`

// The unit is never enabled or started. These scripts only keep systemd in step with a server that someone has started.
const (
	afterInstalling = `#!/bin/sh
set -e
if [ "$1" = configure ] && [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
	deb-systemd-invoke try-restart wilco.service || true
fi
`
	beforeRemoving = `#!/bin/sh
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	deb-systemd-invoke stop wilco.service || true
fi
`
)

var debianIconSizes = []int{32, 48, 128, 256}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It fails only on a bad level.
	_, _ = w.Write(content)                                    // A Buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}

// debianFiles returns all that the package installs.
func debianFiles(program []byte, papers []file) ([]file, error) {
	const docs = "usr/share/doc/wilco/"
	unit, err := os.ReadFile("examples/server/wilco.service")
	if err != nil {
		return nil, err
	}
	changelog, err := os.ReadFile("CHANGELOG.md")
	if err != nil {
		return nil, err
	}
	manual, err := manualPage()
	entry := fmt.Sprintf("wilco (%s) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- %s  %s\n", release.Version, maintainer, dated.Format(time.RFC1123Z))
	files := []file{
		{"usr/bin/wilco", program, true},
		{name: "lib/systemd/system/wilco.service", content: bytes.ReplaceAll(unit, []byte("/usr/local/bin/"), []byte("/usr/bin/"))},
		{name: "usr/share/applications/wilco.desktop", content: []byte(desktopEntry)},
		{name: "usr/share/man/man6/wilco.6.gz", content: gzipped(manual)},
		{name: docs + "copyright", content: append(papers[0].content, "\nThe licences of the work by others that Wilco contains are in THIRD-PARTY.txt.gz.\n"...)},
		{name: docs + papers[1].name + ".gz", content: gzipped(papers[1].content)},
		{name: docs + "changelog.gz", content: gzipped([]byte(entry))},
		{name: docs + "NEWS.gz", content: gzipped(changelog)},
	}
	for _, size := range debianIconSizes {
		files = append(files, file{name: fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/wilco.png", size), content: icon(size)})
	}
	return files, err
}

// writeDebian lays a package out in a folder, and has dpkg-deb pack it.
func writeDebian(arch string, program []byte, papers []file) error {
	const kibibyte = 1024
	files, err := debianFiles(program, papers)
	if err != nil {
		return err
	}
	size, sums := 0, ""
	for _, f := range files {
		size += (len(f.content) + kibibyte - 1) / kibibyte
		sums += fmt.Sprintf("%x  %s\n", md5.Sum(f.content), f.name)
	}
	files = append(files,
		file{name: "DEBIAN/control", content: fmt.Appendf(nil, control, release.Version, arch, size)}, file{name: "DEBIAN/md5sums", content: []byte(sums)},
		file{"DEBIAN/postinst", []byte(afterInstalling), true}, file{"DEBIAN/prerm", []byte(beforeRemoving), true},
	)
	root := filepath.Join(output, "debian")
	defer os.RemoveAll(root)
	if err := writeFolder(root, files); err != nil {
		return err
	}
	pack := exec.Command("dpkg-deb", "--root-owner-group", "-Zgzip", "--build", root, output)
	pack.Env = append(os.Environ(), fmt.Sprint("SOURCE_DATE_EPOCH=", dated.Unix()))
	if printed, err := pack.CombinedOutput(); err != nil {
		return fmt.Errorf("dpkg-deb: %w: %s", err, strings.TrimSpace(string(printed)))
	}
	return nil
}
