// Package binding names the actions of the game and the keys that they are bound to.
// It knows no window: package input finds the keys on a keyboard.
package binding

import "wilco/game/internal/user/phrase"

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
	PingDefend
	PingDanger
	Barrage
	Screen
	Flare
	Follow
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
	Actions
)

var actions = [Actions]struct {
	name string
	key  Key
}{
	Unit1:       {"unit_1", "Digit1"},
	Unit2:       {"unit_2", "Digit2"},
	Unit3:       {"unit_3", "Digit3"},
	Unit4:       {"unit_4", "Digit4"},
	Unit5:       {"unit_5", "Digit5"},
	NextUnit:    {"next_unit", "Tab"},
	WholeSquad:  {"whole_squad", "Space"},
	Move:        {"move", "T"},
	Attack:      {"attack", "E"},
	Special:     {"special", "Q"},
	Face:        {"face", "F"},
	Stand:       {"stand", "Z"},
	Crouch:      {"crouch", "X"},
	Prone:       {"prone", "C"},
	Stop:        {"stop", "V"},
	Retreat:     {"retreat", "R"},
	Ping:        {"ping", "G"},
	PingDefend:  {"ping_defend", "H"},
	PingDanger:  {"ping_danger", "J"},
	Barrage:     {"barrage", "B"},
	Screen:      {"smoke", "N"},
	Flare:       {"flare", "M"},
	Follow:      {"follow", "Y"},
	Chat:        {"chat", "Enter"},
	ScrollUp:    {"scroll_up", "W"},
	ScrollLeft:  {"scroll_left", "A"},
	ScrollDown:  {"scroll_down", "S"},
	ScrollRight: {"scroll_right", "D"},
	ZoomIn:      {"zoom_in", "Equal"},
	ZoomOut:     {"zoom_out", "Minus"},
	Pause:       {"pause", "P"},
	Step:        {"step", "Period"},
	Reload:      {"reload", "F5"},
	Overlay:     {"overlay", "F3"},
	Fullscreen:  {"fullscreen", "F11"},
}

// String returns the action's name in the settings file.
func (a Action) String() string { return actions[a].name }

// Title returns the action's name on the screen.
func (a Action) Title() phrase.Phrase { return phrase.Phrase("action." + a.String()) }

// Keys binds a key to each action.
type Keys [Actions]Key

// DefaultKeys returns the bindings that the game comes with.
func DefaultKeys() (keys Keys) {
	for action := range Actions {
		keys[action] = actions[action].key
	}
	return keys
}

// Bind gives a key to an action. An action that had it gets the other's old key.
func (k *Keys) Bind(action Action, key Key) {
	for other := range Actions {
		if k[other] == key {
			k[other] = k[action]
		}
	}
	k[action] = key
}
