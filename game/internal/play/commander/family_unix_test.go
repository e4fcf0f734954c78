//go:build unix

package commander

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// The launcher's child holds a named pipe open, so the end of the pipe shows that the child is gone.
func TestAProgramsChildrenDieWithIt(t *testing.T) {
	for name, end := range map[string]func(*process, context.CancelFunc){
		"closed":    func(p *process, _ context.CancelFunc) { p.stop() },
		"cancelled": func(_ *process, cancel context.CancelFunc) { cancel() },
	} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		p, err := start(ctx, []string{"sh", "-c", `sleep 30 >"$0"; echo done`, path}, io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		pipe, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		end(p, cancel)
		if _, err := io.ReadAll(pipe); err != nil || time.Since(began) > 20*time.Second {
			t.Errorf("%s: the child slept on: %v", name, err)
		}
		cancel()
		pipe.Close()
	}
}
