// Package worker does slow work, such as painting the ground, away from the thread
// that draws: on a goroutine, or in a page's web worker. A web worker is a second
// copy of the program and shares no memory with the first, so a job is given all
// that it needs and answers in bytes. Jobs run one at a time; those of one urgency, in the order asked for.
package worker

import (
	"encoding/json"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/user/crash"
)

var jobs = map[string]func(request []byte) []byte{}

// A Job is a kind of work.
type Job[Request any] struct{ name string }

// Define names a job. Call it as a package is initialised, so that every copy of
// the program knows it. A Request must survive a trip through JSON.
func Define[Request any](name string, do func(Request) []byte) Job[Request] {
	jobs[name] = func(encoded []byte) []byte {
		var request Request
		if err := json.Unmarshal(encoded, &request); err != nil {
			panic(err)
		}
		return do(request)
	}
	return Job[Request]{name}
}

// An Urgency lets a job go ahead of others in a page's worker.
type Urgency int

// The urgencies.
const (
	Routine Urgency = iota
	Soon
	First
)

// Start asks for the job to be done.
func (j Job[Request]) Start(request Request) *Task { return j.StartUrgent(Routine, request) }

// StartUrgent is Start for a job that may go ahead of others.
func (j Job[Request]) StartUrgent(urgency Urgency, request Request) *Task {
	encoded, err := json.Marshal(request)
	if err != nil {
		panic(err)
	}
	t := &Task{job: j.name, urgency: urgency, request: encoded, done: make(chan struct{})}
	unfinished.Add(1)
	hand(t)
	return t
}

// A Task is one piece of work that has been asked for.
type Task struct {
	job             string
	urgency         Urgency
	request, result []byte
	done            chan struct{}
}

// Done is closed when the result is there.
func (t *Task) Done() <-chan struct{} { return t.done }

// Result returns what the job answered, if it has.
func (t *Task) Result() (result []byte, ready bool) {
	select {
	case <-t.done:
		return t.result, true
	default:
		return nil, false
	}
}

func (t *Task) finish(result []byte) {
	t.result = result
	unfinished.Add(-1)
	close(t.done)
}

var unfinished atomic.Int32

// Idle reports whether all that was asked for has been done.
func Idle() bool { return unfinished.Load() == 0 }

// lastHere is the task that this copy of the program will do last.
var lastHere struct {
	sync.Mutex
	*Task
}

// doHere does a task on a goroutine, after those before it.
func doHere(t *Task) {
	lastHere.Lock()
	defer lastHere.Unlock()
	before := lastHere.Task
	lastHere.Task = t
	go func() {
		defer crash.Catch()
		if before != nil {
			<-before.done
		}
		if runtime.GOOS == "js" {
			time.Sleep(time.Millisecond) // A page draws only while every goroutine waits.
		}
		t.finish(jobs[t.job](t.request))
	}()
}
