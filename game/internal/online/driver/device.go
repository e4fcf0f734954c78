package driver

import (
	"crypto/rand"

	"wilco/game/internal/user/home"
)

const deviceFile = "device"

// deviceSecret tells this user's folder from others, so that a ban outlasts a restart.
func deviceSecret() string {
	fresh := rand.Text()
	if kept, err := home.Read(deviceFile); err == nil && len(kept) == len(fresh) {
		return string(kept)
	}
	_ = home.Write(deviceFile, []byte(fresh)) // A folder that keeps nothing can still play.
	return fresh
}
