package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"

	"github.com/tc-hib/winres"

	"quintet/assets"
	"quintet/internal/version"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Quintet
Comment=Five games for people and bots
Exec=quintet
Icon=quintet
Categories=Game;
`

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Quintet</string>
	<key>CFBundleIdentifier</key><string>quintet.game</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleExecutable</key><string>quintet</string>
	<key>CFBundleIconFile</key><string>quintet.icns</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Quintet finds and hosts games on your network.</string>
</dict>
</plist>
`

// launchable returns the binary with what a system needs to show it with its icon.
func launchable(system string, binary []byte) []file {
	switch system {
	case "windows":
		return []file{{"quintet.exe", binary, program}}
	case "darwin":
		const executable = "Quintet.app/Contents/MacOS/quintet"
		return []file{
			{executable, binary, program},
			{"Quintet.app/Contents/Info.plist", fmt.Appendf(nil, propertyList, version.Number), document},
			{"Quintet.app/Contents/Resources/quintet.icns", macIcon(), document},
			{"quintet", []byte(executable), link},
		}
	}
	return []file{
		{"quintet", binary, program},
		{"quintet.png", iconPNG(256), document},
		{"quintet.desktop", []byte(desktopEntry), document},
	}
}

func iconPNG(size int) []byte {
	var picture bytes.Buffer
	_ = png.Encode(&picture, assets.Icon(size)) // A buffer takes any picture that is not empty.
	return picture.Bytes()
}

// macIcon returns an icns file: chunks of a type and a length that counts these eight bytes too.
func macIcon() []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	return chunk("icns", append(chunk("ic08", iconPNG(256)), chunk("ic10", iconPNG(1024))...))
}

func writeWindowsIcon(name, arch string) error {
	icon, err := winres.NewIconFromImages([]image.Image{assets.Icon(16), assets.Icon(32), assets.Icon(48), assets.Icon(256)})
	if err != nil {
		return err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return err
	}
	var object bytes.Buffer
	if err := resources.WriteObject(&object, winres.Arch(arch)); err != nil {
		return err
	}
	return os.WriteFile(name, object.Bytes(), 0o666)
}
