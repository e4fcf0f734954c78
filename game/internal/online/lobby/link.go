package lobby

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"

	"wilco/game/internal/user/serverurl"
)

// A code has no vowels, so that it spells nothing, and no digits to be taken for letters.
const (
	codeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 8

	// LinkPath comes between a server's address and a code.
	LinkPath = "/j/"
	// CodeKey names a code in a query, where a proxy can hash it.
	CodeKey = "code"
)

// A RoomCode names a room on a server.
type RoomCode string

// Code returns that of an evening's room. It is a hash of the evening and its opener, so a
// server that remembers nothing can tell who may open the room again, and whose it is.
func (s *Status) Code() RoomCode {
	sum := sha256.Sum256(fmt.Append(nil, "room code ", s.Opener, " ", s.Evening))
	number, code := binary.LittleEndian.Uint64(sum[:]), make([]byte, codeLength)
	for i := range code {
		code[i], number = codeLetters[number%uint64(len(codeLetters))], number/uint64(len(codeLetters))
	}
	return RoomCode(code)
}

// ParseCode reads a code in any letter case, with or without a dash or spaces.
func ParseCode(text string) (code RoomCode, ok bool) {
	letters := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(text, "-", " ")), ""))
	if len(letters) != codeLength || strings.Trim(letters, codeLetters) != "" {
		return "", false
	}
	return RoomCode(letters), true
}

// FindCode is ParseCode for a code that has been copied with the marks round it, or with the rest of a sentence in another script.
func FindCode(text string) (code RoomCode, ok bool) {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Pd, r) {
			return '-'
		}
		return r
	}, WithoutInvisibles(text))
	return ParseCode(strings.TrimFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}

// WithoutInvisibles removes the marks of direction, soft hyphens and the like that messengers add to a link.
func WithoutInvisibles(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, text)
}

// Spoken returns a code in two halves, to be read aloud.
func (c RoomCode) Spoken() string { return string(c[:len(c)/2] + "-" + c[len(c)/2:]) }

// A Link is the whole invitation to a room on a server. The zero Link is none.
type Link struct {
	Server string // Server is as serverurl.Parse returns it.
	Code   RoomCode
}

func (l Link) String() string {
	if l.Server == "" {
		return ""
	}
	return l.Server + LinkPath + string(l.Code)
}

// Services are what a server adds to its Welcome.
type Services struct {
	URL string      `json:"url,omitempty"` // URL is its public address, if it has been told.
	ICE []ICEServer `json:"ice,omitempty"`
}

// An ICEServer is a STUN server; or, with a credential, a TURN server.
type ICEServer struct {
	URL        string `json:"url"`
	Username   string `json:"username,omitempty"`
	Credential string `json:"credential,omitempty"`
}

// MaxICEServers is how many a Welcome may name.
const MaxICEServers = 8

func (s *Services) clean() (err error) {
	if s.URL != "" {
		if s.URL, err = serverurl.Parse(s.URL); err != nil {
			return err
		}
	}
	return checkCount("STUN and TURN servers", len(s.ICE), MaxICEServers)
}
