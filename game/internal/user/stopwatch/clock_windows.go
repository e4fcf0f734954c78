package stopwatch

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel    = windows.NewLazySystemDLL("kernel32.dll")
	counter   = kernel.NewProc("QueryPerformanceCounter")
	perSecond = read(kernel.NewProc("QueryPerformanceFrequency"))
)

func read(query *windows.LazyProc) (value int64) {
	_, _, _ = query.Call(uintptr(unsafe.Pointer(&value))) // Neither has failed since Windows XP.
	return value
}

func now() time.Duration { return duration(read(counter), perSecond) }
