//go:build !js

package game

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/crash"
)

// An opening says what the window starts with. The zero value is the menu.
type opening struct {
	name        string
	mute        bool
	solo        *match.Config
	levelSource string
	party       *party.Party
	address     string // where party was joined
	joinedAs    party.Options
	replay      *replay.Replay
	lab         *labChoice
	// ended is told of each match that stops.
	ended func(match.End)
}

// interruption is closed on Ctrl-C or SIGTERM. A second signal ends the process at once.
func interruption() (<-chan struct{}, func()) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx.Done(), stop
}

// prepare finds out before a match, and not after it, that it cannot be shown or its files cannot be written.
func (p *peerFlags) prepare() error {
	p.Unattended, p.OrWatch = p.headless, !p.headless
	if !p.headless {
		if err := canOpenWindow(); err != nil {
			return err
		}
		if p.Name == "" {
			p.Name = savedName()
		}
	}
	for _, path := range []string{p.report, p.Record} {
		if info, err := os.Stat(path); path == "" || err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			continue
		}
		_, missing := os.Lstat(path)
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		f.Close()
		if missing != nil {
			os.Remove(path)
		}
	}
	return nil
}

// attend stays with a party until its match is over or, in a window, until that is closed.
func (p *peerFlags) attend(c *console, gathering *party.Party, address string) error {
	if !p.headless {
		return p.inWindow(c, opening{party: gathering, address: address, joinedAs: p.Options})
	}
	defer crash.Watch()()
	m, err := c.narrate(gathering)
	gathering.Leave()
	if errors.Is(err, party.ErrPasscode) {
		return fmt.Errorf("%w; give it with --passcode", err)
	}
	if m == nil {
		return err
	}
	return p.conclude(c, m.Wait())
}

// inWindow reports on the last match that was played in the window.
func (p *peerFlags) inWindow(c *console, o opening) error {
	var mutex sync.Mutex
	var last *match.End
	o.name, o.mute = p.Name, p.mute
	o.ended = func(end match.End) {
		mutex.Lock()
		defer mutex.Unlock()
		last = &end
	}
	err := openWindow(o)
	if last != nil {
		return errors.Join(err, p.conclude(c, *last))
	}
	return err
}

// conclude writes the report of a match, and returns what went wrong in it.
func (p *peerFlags) conclude(c *console, end match.End) error {
	if end.ReplayErr != nil {
		c.warn(end.ReplayErr)
	}
	if p.headless {
		r, result := end.Report, "no winner"
		if r.Winner != nil {
			result = "winner " + *r.Winner
		}
		fmt.Fprintf(c.out, "Ended at frame %d: %s, checksum %s.\n", r.Frames, result, r.Checksum)
		if end.Replay != "" && end.ReplayErr == nil {
			fmt.Fprintln(c.out, "Replay:", end.Replay)
		}
	}
	if p.report == "" {
		return end.Err
	}
	f, err := os.Create(p.report)
	if err == nil {
		err = errors.Join(printJSON(f, end.Report), f.Close())
	}
	return errors.Join(end.Err, err)
}
