package worker

import (
	"maps"
	"slices"
	"sync"
	"syscall/js"
)

// A webWorker is the page's end of the worker that boot.js has started.
type webWorker struct {
	port   js.Value
	asked  map[int]*Task // It has the tasks that are not answered yet, by number.
	count  int
	failed bool
}

var web = sync.OnceValue(func() *webWorker {
	w := &webWorker{port: js.Global().Get("wilcoWorker"), asked: map[int]*Task{}}
	w.failed = !w.port.Truthy()
	if w.failed {
		return w
	}
	w.port.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer := args[0].Get("data")
		number := answer.Index(0).Int()
		w.asked[number].finish(fromJS(answer.Index(1)))
		delete(w.asked, number)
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
	for _, number := range slices.Sorted(maps.Keys(w.asked)) {
		doHere(w.asked[number])
	}
	w.asked, w.failed = nil, true
}

func hand(t *Task) {
	w := web()
	if w.failed {
		doHere(t)
		return
	}
	w.count++
	w.asked[w.count] = t
	w.port.Call("postMessage", map[string]any{"number": w.count, "urgency": int(t.urgency), "job": t.job, "request": toJS(t.request)})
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
