//go:build !js

package device

import (
	"os"
	"os/exec"
	"runtime"
	"strings"

	"wilco/game/internal/user/words"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

var errNoClipboard = words.NewError("device.no-clipboard")

// Copy puts text on the clipboard.
func Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	write := clipboard.WriteAll
	if runtime.GOOS == "darwin" {
		write = copyOnMac
	}
	if err := write(text); err != nil {
		return words.NewError("device.cannot-copy", "cause", err.Error())
	}
	return nil
}

// Paste returns the text on the clipboard, if there is any. In a page the browser pastes by itself.
func Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	if runtime.GOOS == "darwin" {
		return pasteOnMac(), nil
	}
	text, _ := clipboard.ReadAll() // It fails when the clipboard is empty.
	return text, nil
}

// inUTF8 returns a command with a locale. A program that Finder starts has none, and then pbcopy and pbpaste use Mac Roman.
func inUTF8(program string) *exec.Cmd {
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
	return cmd
}

func copyOnMac(text string) error {
	cmd := inUTF8("pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

func pasteOnMac() string {
	text, _ := inUTF8("pbpaste").Output() // There is nothing to paste if it fails.
	return string(text)
}

// CanShare reports whether there is a share sheet, as a phone has for a page from an https:// address.
func CanShare() bool { return false }

// Share offers a link to the phone's other apps.
func Share(string) {}

// CanFullscreen reports whether the game can fill the screen. On an iPhone it cannot.
func CanFullscreen() bool { return true }

// IsFullscreen reports whether it does.
func IsFullscreen() bool { return ebiten.IsFullscreen() }

// SetFullscreen makes it do so, or stop.
func SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// IsSafari reports whether this is a page in Apple's browser, as every page on an iPhone is.
func IsSafari() bool { return false }

// IsHidden reports whether this is a page that is out of view, and so draws no frames.
func IsHidden() bool { return false }

// WhenHidden calls a function whenever a page goes out of view.
func WhenHidden(func()) {}

// SetHeadline puts a few words before the title of a page's tab. "" takes them away.
func SetHeadline(string) {}

// Buzz shakes a phone, in the browsers that can. None does for a hidden page.
func Buzz() {}

// ShowLoading does nothing on a desktop, whose window opens at once.
func ShowLoading(float64) {}
