package driver

import (
	"sync"

	"wilco/levels"
)

// shippedLevels read each map when it is first needed, and give it with its fingerprint.
var shippedLevels = func() (all []func() (*levels.Level, string)) {
	for _, name := range levels.Shipped() {
		all = append(all, sync.OnceValues(func() (*levels.Level, string) {
			level, err := levels.Load(name)
			if err != nil {
				panic(err) // it is part of the program
			}
			return level, level.Fingerprint()
		}))
	}
	return all
}()

// shipped is party.Config's.
func shipped(fingerprint string) *levels.Level {
	for _, load := range shippedLevels {
		if level, its := load(); its == fingerprint || fingerprint == "" {
			return level
		}
	}
	return nil
}
