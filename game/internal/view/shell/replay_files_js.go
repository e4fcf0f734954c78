package shell

import (
	"syscall/js"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/words"
)

// ReplayListNote says where replays are kept.
func ReplayListNote() string {
	return words.Text("replays.note-page", "megabytes", replay.PageQuota>>20)
}

// SaveReplay hands a replay to the browser as a download.
func SaveReplay(a *App, name string) {
	data, err := replay.Read(name)
	if err != nil {
		a.TellError(err)
		return
	}
	Download(name, data)
}

// Download hands a file to the browser.
func Download(name string, data []byte) {
	global := js.Global()
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	link := global.Get("document").Call("createElement", "a")
	link.Set("href", global.Get("URL").Call("createObjectURL", global.Get("Blob").New([]any{array})))
	link.Set("download", name)
	link.Call("click")
}

// ChooseFile asks the player for a file, and sends its contents if one is picked. Safari ignores it outside a gesture.
func ChooseFile(chosen chan<- ChosenFile) {
	once := func(handle func(js.Value)) js.Func {
		var f js.Func
		f = js.FuncOf(func(_ js.Value, args []js.Value) any {
			f.Release()
			handle(args[0])
			return nil
		})
		return f
	}
	picker := js.Global().Get("document").Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("onchange", once(func(js.Value) {
		if picker.Get("files").Length() == 0 {
			return
		}
		file := picker.Get("files").Index(0)
		if file.Get("size").Float() > replay.MaxSize {
			go func() { chosen <- ChosenFile{Err: replay.ErrTooLarge} }()
			return
		}
		file.Call("arrayBuffer").Call("then", once(func(buffer js.Value) {
			array := js.Global().Get("Uint8Array").New(buffer)
			data := make([]byte, array.Length())
			js.CopyBytesToGo(data, array)
			go func() { chosen <- ChosenFile{Data: data} }()
		}))
	}))
	picker.Call("click")
}
