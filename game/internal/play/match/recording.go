package match

import (
	"fmt"
	"time"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
	"wilco/netcode/tick"
)

// recordFrames bounds the recording of one pump, which a latecomer has a whole match of.
const recordFrames = tick.Rate

// A recording is a peer's replay. Whatever becomes of it, the match goes on.
type recording struct {
	recorder *replay.Recorder // nil when there is none, or no more
	release  func()           // from being rescued in a crash
	keeper   timekeeper
	path     string
	err      error
}

// startRecording fails only for a path that the user named.
func (p *Peer) startRecording() error {
	if p.config.Unrecorded {
		return nil
	}
	header := replay.Header{Started: time.Now().Truncate(time.Second), Setup: p.config.Setup, Seat: int(p.config.Self.Seat), Delay: p.config.Delay, Bots: p.config.Bots}
	if p.config.Watch {
		header.Seat = -1
	}
	for _, founder := range p.config.session().Founders {
		header.Names[founder.Seat] = p.nameOf(founder.Peer)
	}
	out, path, err := replay.Create(p.config.Record, p.config.Level.Name)
	var recorder *replay.Recorder
	if err == nil {
		recorder, err = replay.NewRecorder(out, p.config.Level, header)
	}
	if err != nil {
		p.recordingFailed(err)
		if p.config.Record != "" {
			return p.recording.err
		}
		return nil
	}
	p.recording = recording{recorder: recorder, path: path, keeper: p.newKeeper()}
	p.recording.release = crash.Rescue(func() string {
		recorder.Abandon()
		return path
	})
	return nil
}

// restartRecording follows a move to another branch. The old one's replay is kept, unless its path was named.
func (p *Peer) restartRecording() {
	if r := p.recording.recorder; r != nil && p.recording.keeper.frame > 0 {
		p.stopRecording()
		_ = p.startRecording() // the player has been told
	}
}

func (p *Peer) record() {
	r := p.recording.recorder
	if r == nil {
		return
	}
	if !p.recordPast(recordFrames) {
		return
	}
	p.recordUpTo(min(p.status.Confirmed, p.recording.keeper.frame+recordFrames))
	complete := p.status.Finished && p.recording.keeper.frame == p.status.Confirmed
	if complete || r.Err() != nil {
		p.stopRecording()
	}
}

// recordPast records so many more frames of the past at most, and reports whether that is all of it.
func (p *Peer) recordPast(frames tick.Frame) bool {
	r := p.recording.recorder
	for ; frames > 0 && r.Frame() < p.config.Past.Frames; frames-- {
		r.Step(p.pastAt(r.Frame() + 1))
	}
	return r.Frame() >= p.config.Past.Frames
}

func (p *Peer) recordUpTo(last tick.Frame) {
	p.recordPast(p.config.Past.Frames)
	for r := &p.recording; r.keeper.frame < last; {
		if commands, runs := r.keeper.next(p); runs {
			r.recorder.Step(commands)
		}
	}
}

func (p *Peer) stopRecording() {
	p.recording.release()
	err := p.recording.recorder.Close()
	p.recording.recorder = nil
	if err != nil {
		p.recordingFailed(err)
	}
}

func (p *Peer) recordingFailed(err error) {
	p.recording.err = fmt.Errorf("the replay cannot be saved: %w", err)
	p.tell(Message{Kind: Trouble, Text: p.recording.err.Error()})
}

func (r *recording) mark(e report.Event, name string) {
	if r.recorder != nil {
		r.recorder.Mark(replay.Mark{Frame: e.Frame, Kind: e.Kind, Team: sim.TeamOf(e.Seat), Seat: e.Seat, Name: name})
	}
}
