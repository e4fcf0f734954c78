package worker

import (
	"sync"
	"syscall/js"
)

// A webWorker is the page's end of the worker that boot.js has started.
type webWorker struct {
	port   js.Value
	asked  []*Task // and not yet answered
	failed bool
}

var web = sync.OnceValue(func() *webWorker {
	w := &webWorker{port: js.Global().Get("wilcoWorker")}
	w.failed = !w.port.Truthy()
	if w.failed {
		return w
	}
	w.port.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		w.asked[0].finish(fromJS(args[0].Get("data")))
		w.asked = w.asked[1:]
		return nil
	}))
	js.Global().Get("wilcoWorkerFailed").Call("then", js.FuncOf(func(js.Value, []js.Value) any {
		w.fail()
		return nil
	}))
	return w
})

// fail leaves the work to the page's own thread, which makes for slow frames but a whole picture.
func (w *webWorker) fail() {
	w.port.Set("onmessage", js.Null())
	w.port.Call("terminate")
	for _, t := range w.asked {
		doHere(t)
	}
	w.asked, w.failed = nil, true
}

func hand(t *Task) {
	w := web()
	if w.failed {
		doHere(t)
		return
	}
	w.asked = append(w.asked, t)
	w.port.Call("postMessage", []any{t.job, toJS(t.request)})
}

// Serve does the page's jobs for good if this copy of the program is its worker. Otherwise it returns at once.
func Serve() {
	ready := js.Global().Get("wilcoServe")
	if !ready.Truthy() {
		return
	}
	ready.Invoke(js.FuncOf(func(_ js.Value, args []js.Value) any {
		return toJS(jobs[args[0].String()](fromJS(args[1])))
	}))
	select {}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
