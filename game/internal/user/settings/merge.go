package settings

import "wilco/game/internal/user/binding"

// portable returns the settings without those that suit only one device.
func (s Settings) portable() Settings {
	usual := Default()
	s.Fullscreen, s.Scale, s.Server = usual.Fullscreen, usual.Scale, usual.Server
	return s
}

// Export returns the settings as the text of a file, for [Settings.Merged] on another device.
func (s Settings) Export() string { return string(template(s.portable())) }

// Merged returns the settings with an exported choice wherever the player has made none here.
// The keys are taken all together or not at all, since two sets of them could clash.
func (s Settings) Merged(exported string) (Settings, error) {
	other, doc, err := parse([]byte(exported))
	if err != nil {
		return s, err
	} else if len(doc.flaws) > 0 {
		return s, doc.flaws[0]
	}
	if s.Keys != binding.DefaultKeys() {
		other.Keys = s.Keys
	}
	text, err := amend(template(other.portable()), Default(), s)
	if err != nil {
		return s, err
	}
	merged, _, err := parse(text)
	merged.Matches = max(s.Matches, other.Matches)
	return merged, err
}
