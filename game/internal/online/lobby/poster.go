package lobby

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wilco/game/internal/user/words"
)

// The limits on a Poster, in characters. The last two are those of Wi-Fi itself.
const MaxEvent, MaxWiFiName, MaxWiFiPassword = 40, 32, 64

// A Poster is what the organiser adds to the invitation. Every member can read it.
type Poster struct {
	Event        string `json:"event,omitempty"`
	WiFiName     string `json:"wifi_name,omitempty"`
	WiFiPassword string `json:"wifi_password,omitempty"`
}

// Validate refuses a text that could not be shown as it is.
func (p Poster) Validate() error {
	if !isOneLine(p.Event, MaxEvent) || !isOneLine(p.WiFiName, MaxWiFiName) || !isOneLine(p.WiFiPassword, MaxWiFiPassword) {
		return words.NewError("room.bad-poster", "event", MaxEvent, "name", MaxWiFiName, "password", MaxWiFiPassword)
	}
	return nil
}

// isOneLine reports whether a text has at most so many characters, and none that cannot be seen.
func isOneLine(text string, most int) bool {
	const joiner = '\u200d' // It is part of some emoji.
	unseen := func(r rune) bool { return !unicode.IsGraphic(r) && r != joiner }
	return utf8.RuneCountInString(text) <= most && utf8.ValidString(text) && !strings.ContainsFunc(text, unseen)
}

// WiFiCode returns the text of the QR code with which a phone joins the Wi-Fi, or "" if there is none.
func (p Poster) WiFiCode() string {
	escape := strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`).Replace
	switch {
	case p.WiFiName == "":
		return ""
	case p.WiFiPassword == "":
		return "WIFI:T:nopass;S:" + escape(p.WiFiName) + ";;"
	}
	return "WIFI:T:WPA;S:" + escape(p.WiFiName) + ";P:" + escape(p.WiFiPassword) + ";;"
}
