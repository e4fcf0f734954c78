//go:build !js

package driver

import (
	"encoding/json"
	"net"
	"os"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/plain"
)

const (
	savedFile = "evening.json"
	// savedLife is how long after its last change the file is worth trying. No match lasts as long.
	savedLife = 30 * time.Minute
)

// loadSaved returns nil unless there is an evening that this process may go on with.
func loadSaved() *party.Saved {
	info, err := os.Stat(home.Path(savedFile))
	if err != nil || time.Since(info.ModTime()).Abs() > savedLife {
		return nil
	}
	saved, err := readSaved()
	if err != nil {
		return nil
	}
	if saved.Port != 0 && portInUse(saved.Port) { // Another Wilco with the same folder may still be that member.
		return nil
	}
	saved.MatchAge += max(time.Since(info.ModTime()), 0)
	return saved
}

func readSaved() (*party.Saved, error) {
	data, err := home.Read(savedFile)
	if err != nil {
		return nil, err
	}
	return party.ParseSaved(data)
}

func portInUse(port uint16) bool {
	conn, err := net.ListenPacket("udp", portOnly(port))
	if err == nil {
		conn.Close()
	}
	return err != nil
}

// save may fail unremarked: the room is another way back in.
func save(saved party.Saved) {
	if data, err := json.Marshal(saved); err == nil {
		_ = home.Write(savedFile, data)
	}
}

// forget removes the file, unless another Wilco has since put its own there.
func forget(secret identity.Secret) {
	if saved, err := readSaved(); err == nil && saved.Secret == secret {
		home.Remove(savedFile)
	}
}

// Rejoinable returns the level of a match that this user was in, and that may
// still be running. Join with no address, and Resume, goes back to it.
func Rejoinable() (level string, ok bool) {
	saved := loadSaved()
	if saved == nil || !saved.Running {
		return "", false
	}
	played := shipped(saved.Match().Level)
	if played == nil && len(saved.Levels) > 0 {
		played, _ = lobby.DecodeLevel(saved.Levels[0])
	}
	if played == nil {
		return "", false
	}
	return plain.Text(played.Name, 2*plain.MaxName), true
}
