package main

import "encoding/binary"

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Wilco</string>
	<key>CFBundleIdentifier</key><string>local.wilco</string>
	<key>CFBundleExecutable</key><string>wilco</string>
	<key>CFBundleIconFile</key><string>wilco.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleVersion</key><string>1</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.strategy-games</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Wilco finds games and plays with others on your network.</string>
</dict>
</plist>
`

// appBundle is not sealed, which takes Apple's codesign. Once downloaded, such a bundle is called
// damaged on Apple Silicon, so the archive also has the bare program, which Go's linker has signed.
func appBundle(program []byte) []file {
	return []file{
		{name: "Wilco.app/Contents/Info.plist", content: []byte(infoPlist)},
		{name: "Wilco.app/Contents/Resources/wilco.icns", content: icns()},
		{name: "Wilco.app/Contents/MacOS/wilco", content: program, executable: true},
	}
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
