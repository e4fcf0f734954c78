package input

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// An Action is something that a key can be bound to.
type Action uint8

// The actions.
const (
	Unit1 Action = iota
	Unit2
	Unit3
	Unit4
	Unit5
	NextUnit
	WholeSquad
	Move
	Attack
	Special
	Face
	Stand
	Crouch
	Prone
	Stop
	Retreat
	Ping
	Chat
	ScrollUp
	ScrollLeft
	ScrollDown
	ScrollRight
	ZoomIn
	ZoomOut
	Pause
	Step
	Reload
	Overlay
	Fullscreen
	Actions // how many there are
)

var actions = [Actions]struct {
	name, title string
	key         ebiten.Key
}{
	Unit1:       {"unit_1", "Unit 1", ebiten.KeyDigit1},
	Unit2:       {"unit_2", "Unit 2", ebiten.KeyDigit2},
	Unit3:       {"unit_3", "Unit 3", ebiten.KeyDigit3},
	Unit4:       {"unit_4", "Unit 4", ebiten.KeyDigit4},
	Unit5:       {"unit_5", "Unit 5", ebiten.KeyDigit5},
	NextUnit:    {"next_unit", "Next unit", ebiten.KeyTab},
	WholeSquad:  {"whole_squad", "Whole squad", ebiten.KeySpace},
	Move:        {"move", "Move", ebiten.KeyT},
	Attack:      {"attack", "Attack", ebiten.KeyE},
	Special:     {"special", "Special", ebiten.KeyQ},
	Face:        {"face", "Face", ebiten.KeyF},
	Stand:       {"stand", "Stand", ebiten.KeyZ},
	Crouch:      {"crouch", "Crouch", ebiten.KeyX},
	Prone:       {"prone", "Prone", ebiten.KeyC},
	Stop:        {"stop", "Stop", ebiten.KeyV},
	Retreat:     {"retreat", "Retreat", ebiten.KeyR},
	Ping:        {"ping", "Ping", ebiten.KeyG},
	Chat:        {"chat", "Chat", ebiten.KeyEnter},
	ScrollUp:    {"scroll_up", "Scroll up", ebiten.KeyW},
	ScrollLeft:  {"scroll_left", "Scroll left", ebiten.KeyA},
	ScrollDown:  {"scroll_down", "Scroll down", ebiten.KeyS},
	ScrollRight: {"scroll_right", "Scroll right", ebiten.KeyD},
	ZoomIn:      {"zoom_in", "Zoom in", ebiten.KeyEqual},
	ZoomOut:     {"zoom_out", "Zoom out", ebiten.KeyMinus},
	Pause:       {"pause", "Pause (solo)", ebiten.KeyP},
	Step:        {"step", "Step (solo)", ebiten.KeyPeriod},
	Reload:      {"reload", "Reload map (solo)", ebiten.KeyF5},
	Overlay:     {"overlay", "Netcode overlay", ebiten.KeyF3},
	Fullscreen:  {"fullscreen", "Fullscreen", ebiten.KeyF11},
}

// String returns the action's name in the settings file.
func (a Action) String() string { return actions[a].name }

// Title returns the action's name on the screen.
func (a Action) Title() string { return actions[a].title }

// Keys binds a key to each action. A key is a position on the keyboard, named
// for what a US keyboard has there.
type Keys [Actions]ebiten.Key

// DefaultKeys returns the bindings that the game comes with.
func DefaultKeys() (keys Keys) {
	for action := range Actions {
		keys[action] = actions[action].key
	}
	return keys
}

// Bind gives a key to an action. An action that had it gets the other's old key.
func (k *Keys) Bind(action Action, key ebiten.Key) {
	for other := range Actions {
		if k[other] == key {
			k[other] = k[action]
		}
	}
	k[action] = key
}

// Escape always opens the menu, and Shift always queues.
func bindable(key ebiten.Key) bool {
	switch key {
	case ebiten.KeyEscape, ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta:
		return false
	}
	return true
}

// ParseKey reads the name of a key that can be bound.
func ParseKey(name string) (ebiten.Key, error) {
	var key ebiten.Key
	if key.UnmarshalText([]byte(strings.TrimSpace(name))) != nil || !bindable(key) {
		return 0, fmt.Errorf(`%.20q is not a key that can be bound; try "Q", "Digit1", "Space" or "F2"`, name)
	}
	return key, nil
}

// Cap returns what is printed on a key of the player's own keyboard.
func Cap(key ebiten.Key) string {
	name := key.String()
	if digit, ok := strings.CutPrefix(name, "Digit"); ok {
		return digit
	}
	if printed := strings.TrimSpace(ebiten.KeyName(key)); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.TrimPrefix(name, "Arrow")
}
