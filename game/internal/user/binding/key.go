package binding

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// A Key is a position on the keyboard, named for what a US keyboard has there.
type Key string

const functionKeys = 24

// Escape always opens the menu and Shift always queues, so neither is here.
const namedKeys = `AltLeft AltRight ArrowDown ArrowLeft ArrowRight ArrowUp Backquote Backslash Backspace BracketLeft
	BracketRight CapsLock Comma ContextMenu ControlLeft ControlRight Delete End Enter Equal Home Insert IntlBackslash
	MetaLeft MetaRight Minus NumLock NumpadAdd NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply
	NumpadSubtract PageDown PageUp Pause Period PrintScreen Quote ScrollLock Semicolon Slash Space Tab`

// Spellings returns every key that can be bound, by each way of writing it in lower case.
var Spellings = sync.OnceValue(func() map[string]Key {
	keys := map[string]Key{"apostrophe": "Quote", "graveaccent": "Backquote", "leftbracket": "BracketLeft", "rightbracket": "BracketRight", "menu": "ContextMenu"}
	short := strings.NewReplacer("digit", "", "arrow", "", "numpad", "kp")
	add := func(name string) {
		keys[strings.ToLower(name)], keys[short.Replace(strings.ToLower(name))] = Key(name), Key(name)
	}
	for name := range strings.FieldsSeq(namedKeys) {
		add(name)
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		add(string(letter))
	}
	for digit := '0'; digit <= '9'; digit++ {
		add("Digit" + string(digit))
		add("Numpad" + string(digit))
	}
	for i := range functionKeys {
		add("F" + strconv.Itoa(i+1))
	}
	return keys
})

// ParseKey reads the name of a key that can be bound.
func ParseKey(name string) (Key, error) {
	key, known := Spellings()[strings.ToLower(strings.TrimSpace(name))]
	if !known {
		return "", fmt.Errorf(`%.20q is not a key that can be bound; try "Q", "Digit1", "Space" or "F2"`, name)
	}
	return key, nil
}
