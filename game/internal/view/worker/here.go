//go:build !js

package worker

func hand(t *Task) { doHere(t) }
