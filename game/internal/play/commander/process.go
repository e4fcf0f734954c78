package commander

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode"
)

var errSilent = errors.New("has not answered")

// Words splits a command line at its spaces. Quotes of either kind keep a word
// together, and nothing else is special.
func Words(command string) (words []string, err error) {
	var word strings.Builder
	quote, begun := rune(0), false
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && strings.ContainsRune(`"'`, r):
			quote, begun = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			begun = true
		case begun:
			words, begun = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("has a %c that is never closed", quote)
	}
	if len(words) == 0 {
		return nil, errors.New("names no program")
	}
	return words, nil
}

// Check says why a command line could not be started, as far as can be told without trying.
func Check(command string) error {
	words, err := Words(command)
	if err != nil {
		return fmt.Errorf("it %w", err)
	}
	_, err = exec.LookPath(words[0])
	return err
}

// A process is a running program. Goroutines of its own do the reading and the
// writing, so nothing that the program does can block a match.
type process struct {
	kill    context.CancelFunc
	input   chan []byte
	answers chan []byte // It is closed once ending is set.
	ending  error
	exited  chan struct{}
}

// start runs a program. It and all its children are killed when ctx ends.
func start(ctx context.Context, words []string, stderr io.Writer) (*process, error) {
	if runtime.GOOS == "js" { // This also keeps the rest out of the page's download.
		return nil, errors.New("cannot run in a browser")
	}
	ctx, kill := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	output, stdout := io.Pipe()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdout, stderr, exitTime
	stdin, err := cmd.StdinPipe()
	var killFamily func()
	if err == nil {
		killFamily, err = startFamily(cmd)
	}
	if err != nil {
		kill()
		return nil, fmt.Errorf("could not be started: %w", err)
	}
	const greetingAndEnd = 2
	p := &process{
		kill: kill, input: make(chan []byte, maxUnanswered+greetingAndEnd), answers: make(chan []byte, 1), exited: make(chan struct{}),
	}
	killFamily = sync.OnceFunc(killFamily)
	context.AfterFunc(ctx, func() {
		killFamily()
		output.Close()
	})
	go p.write(ctx, stdin)
	go p.read(ctx, output)
	go func() {
		_ = cmd.Wait() // The state says more than the error.
		killFamily()
		stdout.CloseWithError(fmt.Errorf("stopped before the match did (%v)", cmd.ProcessState))
		close(p.exited)
	}()
	return p, nil
}

func (p *process) write(ctx context.Context, stdin io.WriteCloser) {
	defer stdin.Close()
	for {
		select {
		case line, more := <-p.input:
			if !more {
				return
			}
			_, _ = stdin.Write(line) // A program that has gone is noticed by its silence.
		case <-ctx.Done():
			return
		}
	}
}

func (p *process) read(ctx context.Context, output io.Reader) {
	defer close(p.answers)
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		if len(trimLine(lines.Bytes())) == 0 {
			continue // An empty line is no answer.
		}
		select {
		case p.answers <- bytes.Clone(lines.Bytes()):
		case <-ctx.Done():
		}
	}
	p.ending = cmp.Or(lines.Err(), io.ErrUnexpectedEOF)
	if errors.Is(p.ending, bufio.ErrTooLong) {
		p.ending = fmt.Errorf("wrote a line of more than %d KB", maxLine>>10)
	}
}

// send drops the line if the program has not read those before it.
func (p *process) send(m message) {
	line, _ := json.Marshal(m) // These types always marshal.
	select {
	case p.input <- append(line, '\n'):
	default:
	}
}

// receive returns the next line, or errSilent if none comes in time.
func (p *process) receive(wait time.Duration) ([]byte, error) {
	var line []byte
	var more bool
	select {
	case line, more = <-p.answers:
	default:
		if wait == 0 {
			return nil, errSilent
		}
		select {
		case line, more = <-p.answers:
		case <-time.After(wait):
			return nil, errSilent
		}
	}
	if !more {
		return nil, p.ending
	}
	return line, nil
}

// stop ends the program's input, and kills it if it does not take the hint.
func (p *process) stop() {
	close(p.input)
	timer := time.AfterFunc(exitTime, p.kill)
	defer timer.Stop()
	defer p.kill()
	for range p.answers { // What it still writes must not block it.
	}
	<-p.exited
}
