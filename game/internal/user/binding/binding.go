// Package binding names the actions of the game and the keys that they are bound to.
// It knows no window: package input finds the keys on a keyboard.
package binding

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
	Actions // how many there are
)

var actions = [Actions]struct {
	name, title string
	key         Key
}{
	Unit1:       {"unit_1", "Unit 1", "Digit1"},
	Unit2:       {"unit_2", "Unit 2", "Digit2"},
	Unit3:       {"unit_3", "Unit 3", "Digit3"},
	Unit4:       {"unit_4", "Unit 4", "Digit4"},
	Unit5:       {"unit_5", "Unit 5", "Digit5"},
	NextUnit:    {"next_unit", "Next unit", "Tab"},
	WholeSquad:  {"whole_squad", "Whole squad", "Space"},
	Move:        {"move", "Move", "T"},
	Attack:      {"attack", "Attack", "E"},
	Special:     {"special", "Special", "Q"},
	Face:        {"face", "Face", "F"},
	Stand:       {"stand", "Stand", "Z"},
	Crouch:      {"crouch", "Crouch", "X"},
	Prone:       {"prone", "Prone", "C"},
	Stop:        {"stop", "Stop", "V"},
	Retreat:     {"retreat", "Retreat", "R"},
	Ping:        {"ping", "Ping: attack", "G"},
	PingDefend:  {"ping_defend", "Ping: defend", "H"},
	PingDanger:  {"ping_danger", "Ping: danger", "J"},
	Barrage:     {"barrage", "Call: barrage", "B"},
	Screen:      {"smoke", "Call: smoke", "N"},
	Flare:       {"flare", "Call: flare", "M"},
	Follow:      {"follow", "Camera follows", "Y"},
	Chat:        {"chat", "Chat", "Enter"},
	ScrollUp:    {"scroll_up", "Scroll up", "W"},
	ScrollLeft:  {"scroll_left", "Scroll left", "A"},
	ScrollDown:  {"scroll_down", "Scroll down", "S"},
	ScrollRight: {"scroll_right", "Scroll right", "D"},
	ZoomIn:      {"zoom_in", "Zoom in", "Equal"},
	ZoomOut:     {"zoom_out", "Zoom out", "Minus"},
	Pause:       {"pause", "Pause", "P"},
	Step:        {"step", "Step (solo)", "Period"},
	Reload:      {"reload", "Reload map (solo)", "F5"},
	Overlay:     {"overlay", "Netcode overlay", "F3"},
	Fullscreen:  {"fullscreen", "Fullscreen", "F11"},
}

// String returns the action's name in the settings file.
func (a Action) String() string { return actions[a].name }

// Title returns the action's name on the screen.
func (a Action) Title() string { return actions[a].title }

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
