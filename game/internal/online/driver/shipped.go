package driver

import "wilco/levels"

// shipped is party.Config's.
func shipped(fingerprint string) *levels.Level {
	if fingerprint == "" {
		level, _ := levels.Load("") // The default map is part of the program.
		return level
	}
	level, _ := levels.ShippedWith(fingerprint)
	return level
}
