package home

import (
	"fmt"
	"io/fs"
	"path"
	"syscall/js"

	"wilco/game/internal/user/words"
)

// Path returns the key under which a file is stored.
func Path(name ...string) string { return path.Join(append([]string{"wilco"}, name...)...) }

// Read returns a file's contents. The error is fs.ErrNotExist if there is none.
func Read(name string) ([]byte, error) {
	value, err := storage("getItem", Path(name))
	if err != nil || value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

// Write replaces a file, which must be text.
func Write(name string, data []byte) error {
	_, err := storage("setItem", Path(name), string(data))
	return err
}

// Remove deletes a file, if it can.
func Remove(name string) { _, _ = storage("removeItem", Path(name)) }

// Persist asks the browser not to clear the page's storage when it is short of room. Only an https page can ask.
func Persist() {
	if manager := js.Global().Get("navigator").Get("storage"); manager.Truthy() && manager.Get("persist").Truthy() {
		manager.Call("persist").Call("catch", js.Global().Get("Boolean")) // A refusal needs no handling.
	}
}

// storage calls a method of localStorage, which throws when it is full or turned off.
func storage(method string, arguments ...string) (value js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = words.NewError("device.storage-refused", "cause", fmt.Sprint(thrown))
		}
	}()
	list := js.Global().Get("Array").New()
	for _, argument := range arguments {
		list.Call("push", argument)
	}
	// Reflect.get turns a getter's exception into a panic; Get would end the program.
	local := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return local.Get(method).Call("apply", local, list), nil
}
