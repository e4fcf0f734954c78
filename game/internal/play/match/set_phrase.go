package match

import "wilco/game/internal/user/phrase"

// A SetPhrase is a line of chat that travels as a number, so that each ally reads it in their own language. Zero is none.
type SetPhrase uint8

var setPhrases = [...]phrase.Phrase{1: "phrase.follow", "phrase.wait", "phrase.help", "phrase.fall-back", "phrase.well-done", "phrase.sorry"}

// SetPhrases is how many there are. They count from 1.
const SetPhrases = len(setPhrases) - 1

// Phrase returns the line's message in the catalogue.
func (s SetPhrase) Phrase() phrase.Phrase { return setPhrases[s] }

// SayPhrase says a set phrase to this peer's team.
func (p *Peer) SayPhrase(s SetPhrase) error {
	return p.say(Message{Kind: Chat, Seat: p.status.Self.Seat, Phrase: s, TeamOnly: true})
}

// SayPhrase is [Peer.SayPhrase].
func (m *Match) SayPhrase(s SetPhrase) (err error) {
	m.Use(func(p *Peer) { err = p.SayPhrase(s) })
	return err
}
