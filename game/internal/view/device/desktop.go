//go:build !js

package device

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

var errNoClipboard = errors.New("to copy and paste, install xclip, xsel or wl-clipboard")

// Copy puts text on the clipboard.
func Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("cannot copy: %w", err)
	}
	return nil
}

// Paste returns the text on the clipboard, if there is any. In a page the browser pastes by itself.
func Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, _ := clipboard.ReadAll() // it fails when the clipboard is empty
	return text, nil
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

// SetHeadline puts a few words before the title of a page's tab. "" takes them away.
func SetHeadline(string) {}

// Buzz shakes a phone, in the browsers that can. None does for a hidden page.
func Buzz() {}
