//go:build !js

package game

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/crash"
)

// An opening says what the window starts with. The zero value is the menu.
type opening struct {
	name string
	windowFlags
	solo        *match.Config
	levelSource string
	party       *driver.Driver
	address     string // address is where party was joined.
	joinedAs    driver.Options
	replay      *replay.Replay
	lab         *lab.Start
	// ended is told of each match that stops.
	ended func(match.End)
}

// prepare finds out before a match, and not after it, that it cannot be shown or its files cannot be written.
func (p *peerFlags) prepare() error {
	surviveClosedOutput()
	p.Unattended, p.Ended = p.headless, p.ends.add
	if !p.headless {
		if err := canOpenWindow(); err != nil {
			return err
		}
		if p.Name == "" {
			p.Name = savedName()
		}
	}
	if err := checkWritable(p.report); err != nil {
		return err
	}
	return checkWritable(p.Record)
}

// checkWritable leaves the file as it was. The empty path is no file.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil // It is a pipe or a device, whose reader would take the trial for the real thing.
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
	return nil
}

// An endLog has the ends of a command's matches. It is safe for concurrent use.
type endLog struct {
	mutex  sync.Mutex
	unread []match.End
	last   *match.End
}

func (l *endLog) add(end match.End) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	// A match that never ran a frame here was only being tried.
	ran := end.Report.Frames > 0
	if ran {
		l.unread = append(l.unread, end)
	}
	if ran || l.last == nil {
		l.last = &end
	}
}

func (l *endLog) take() (ends []match.End) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	ends, l.unread = l.unread, nil
	return ends
}

// runParty stays with a party until its matches are over or, in a window, until that is closed.
func (p *peerFlags) runParty(c *console, d *driver.Driver, address string) error {
	if !p.headless {
		return p.inWindow(c, opening{party: d, address: address, joinedAs: p.Options})
	}
	defer crash.Watch()()
	c.keepOpen()
	err := c.printParty(d, &p.ends)
	if party.WantsPasscode(err) {
		return fmt.Errorf("%w; give it with --passcode", err)
	}
	last := p.ends.last
	if last == nil {
		return err
	}
	if neverRan := last.Report.Frames == 0; neverRan && err != nil {
		return err
	}
	return errors.Join(err, p.writeReport(*last))
}

// inWindow reports on the last match that was played in the window.
func (p *peerFlags) inWindow(c *console, o opening) error {
	o.name, o.windowFlags, o.ended = p.Name, p.windowFlags, p.ends.add
	err := openWindow(o)
	if p.ends.last != nil {
		return errors.Join(err, p.conclude(c, *p.ends.last))
	}
	return err
}

// conclude tells of a match and writes its report, and returns what went wrong in it.
func (p *peerFlags) conclude(c *console, end match.End) error {
	if p.headless {
		c.tellEnd(end)
	}
	if end.ReplayErr != nil && p.Record == "" { // With --record, that is the command's error.
		c.warn(end.ReplayErr)
	}
	return p.writeReport(end)
}

func (p *peerFlags) writeReport(end match.End) error {
	if p.Record != "" {
		end.Err = errors.Join(end.Err, end.ReplayErr)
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
