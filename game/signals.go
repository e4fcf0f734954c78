//go:build !js

package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// interruption is closed on Ctrl-C, SIGTERM, or the terminal's closing. A second
// Ctrl-C or SIGTERM ends the process at once.
func interruption() (<-chan struct{}, func()) {
	ctx, stop := interruptibleContext()
	return ctx.Done(), stop
}

// interruptibleContext is [interruption] as a context.
func interruptibleContext() (context.Context, func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it is ignored.
		signals = append(signals, syscall.SIGHUP)
		outlive(syscall.SIGHUP) // A closing terminal sends two.
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// surviveClosedOutput lets a peer play on when nobody reads what it prints.
func surviveClosedOutput() { outlive(syscall.SIGPIPE) }

// outlive is signal.Ignore, but that a commander's program does not inherit it.
func outlive(s os.Signal) { signal.Notify(make(chan os.Signal, 1), s) }
