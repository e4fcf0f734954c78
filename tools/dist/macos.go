package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"

	"wilco/internal/release"
)

const bundleID = "local.wilco"

const plistHead = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`

const infoPlist = plistHead + `<dict>
	<key>CFBundleName</key><string>Wilco</string>
	<key>CFBundleIdentifier</key><string>` + bundleID + `</string>
	<key>CFBundleExecutable</key><string>wilco</string>
	<key>CFBundleIconFile</key><string>wilco.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleVersion</key><string>` + release.Version + `</string>
	<key>CFBundleShortVersionString</key><string>` + release.Version + `</string>
	<key>CFBundleLocalizations</key><array><string>en</string><string>ru</string><string>zh-Hans</string></array>
	<key>LSApplicationCategoryType</key><string>public.app-category.strategy-games</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Wilco finds games and plays with others on your network.</string>
</dict>
</plist>
`

// sealRules say which files of a bundle its seal covers: all but those that the program's own signature does.
const sealRules = `<key>rules</key><dict><key>^Resources/</key><true/></dict>
<key>rules2</key><dict>
	<key>^.*</key><true/>
	<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
	<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
	<key>^MacOS/</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
	<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
</dict>
`

// codeResources returns the list of a bundle's resources with their hashes, in its old form and its new.
func codeResources(resources []file) []byte {
	var older, newer string
	for _, f := range resources {
		short, long := sha1.Sum(f.content), sha256.Sum256(f.content)
		older += fmt.Sprintf("\t<key>Resources/%s</key><data>%s</data>\n", f.name, base64.StdEncoding.EncodeToString(short[:]))
		newer += fmt.Sprintf("\t<key>Resources/%s</key><dict><key>hash2</key><data>%s</data></dict>\n", f.name, base64.StdEncoding.EncodeToString(long[:]))
	}
	return fmt.Appendf(nil, "%s<dict>\n<key>files</key><dict>\n%s</dict>\n<key>files2</key><dict>\n%s</dict>\n%s</dict>\n</plist>\n", plistHead, older, newer, sealRules)
}

// appBundle returns the bundle, sealed ad hoc: the program's signature covers Info.plist and the list of
// resources. Without a seal, macOS calls a downloaded bundle damaged on Apple Silicon.
func appBundle(program []byte, papers []file) ([]file, error) {
	const contents = "Wilco.app/Contents/"
	resources := append([]file{{name: "wilco.icns", content: icns()}}, papers...)
	seal := codeResources(resources)
	signed, err := sign(program, seal)
	bundle := []file{
		{name: contents + "Info.plist", content: []byte(infoPlist)},
		{name: contents + "_CodeSignature/CodeResources", content: seal},
		{name: contents + "MacOS/wilco", content: signed, executable: true},
	}
	for _, f := range resources {
		bundle = append(bundle, file{name: contents + "Resources/" + f.name, content: f.content})
	}
	return bundle, err
}

func sign(program, seal []byte) ([]byte, error) {
	m, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	sealHash := sha256.Sum256(seal)
	if err := m.CodeSign(&codesign.Config{ID: bundleID, Flags: types.ADHOC, InfoPlist: []byte(infoPlist), ResourceDirSlotHash: sealHash[:]}); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := m.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// The library signs the program as it lies, but saves it without the gaps that Go's linker leaves between
	// segments. So only its header and its last segment, which has the signature, are taken from there.
	const headerSize = 32
	head, last := headerSize+int(m.SizeCommands), m.Segment("__LINKEDIT")
	return slices.Concat(saved.Bytes()[:head], program[head:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):]), nil
}

// icns returns the icon in Apple's format: tagged PNGs within one tagged block.
func icns() []byte {
	block := func(tag string, content []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(content))), content...)
	}
	var pictures []byte
	for i, tag := range []string{"ic11", "ic12", "ic07", "ic08", "ic09"} {
		pictures = append(pictures, block(tag, icon(32<<i))...)
	}
	return block("icns", pictures)
}
