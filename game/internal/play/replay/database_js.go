package replay

import (
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"wilco/game/internal/user/words"
)

const (
	databaseName, storeName = "wilco", "replays"
	// patience is how long a request may take. Safari has been known never to answer.
	patience = 5 * time.Second
)

var connection js.Value

// database calls a method of the IndexedDB store of replays, and waits for it to be committed.
func database(method string, arguments ...js.Value) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
		if err != nil {
			connection, err = js.Undefined(), words.NewError("replay.no-database", "cause", err.Error())
		}
	}()
	if connection.IsUndefined() {
		if connection, err = connect(); err != nil {
			return result, err
		}
	}
	transaction := connection.Call("transaction", storeName, "readwrite")
	store, list := transaction.Call("objectStore", storeName), js.Global().Get("Array").New()
	for _, argument := range arguments {
		list.Call("push", argument)
	}
	request := js.Global().Get("Reflect").Call("apply", store.Get(method), store, list)
	if err := await(transaction, "oncomplete", "onabort"); err != nil {
		return result, err
	}
	return request.Get("result"), nil
}

func connect() (js.Value, error) {
	// Reflect.get turns a getter's exception into a panic; Get would end the program.
	request := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", databaseName)
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", storeName) })
	request.Set("onupgradeneeded", create)
	if err := await(request, "onsuccess", "onerror"); err != nil {
		return js.Undefined(), err
	}
	create.Release()
	return request.Get("result"), nil
}

func await(target js.Value, success, failure string) error {
	answered := make(chan struct{}, 1)
	handler := js.FuncOf(func(js.Value, []js.Value) any {
		answered <- struct{}{}
		return nil
	})
	defer handler.Release()
	for _, event := range []string{success, failure} {
		target.Set(event, handler)
		defer target.Set(event, js.Null())
	}
	select {
	case <-answered:
	case <-time.After(patience):
		return errors.New("it does not answer")
	}
	if problem := target.Get("error"); problem.Truthy() {
		return errors.New(problem.Get("name").String())
	}
	return nil
}
