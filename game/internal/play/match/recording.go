package match

import (
	"time"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// recordFrames bounds the recording of one pump, which a latecomer has a whole match of.
const recordFrames = tick.Rate

// A recording is a peer's replay. Whatever becomes of it, the match goes on.
type recording struct {
	recorder *replay.Recorder // recorder is nil when there is none, or no more.
	release  func()           // release takes the replay off the list that a crash rescues.
	saving   *saving
	pauses   pauseClock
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
	p.recording = recording{recorder: recorder, path: path, pauses: p.newPauseClock()}
	p.recording.release = crash.Rescue(func() string {
		recorder.Abandon()
		return path
	})
	return nil
}

// restartRecording follows a move to another branch. The old one's replay is kept, unless its path was named.
func (p *Peer) restartRecording() {
	if r := p.recording.recorder; r != nil && p.recording.pauses.frame > 0 {
		p.stopRecording()
		p.recording.saving.wait() // The next replay may have the same path.
		p.checkSaving()
		_ = p.startRecording() // The player has been told.
	}
}

func (p *Peer) record() {
	r := p.recording.recorder
	if r == nil {
		p.checkSaving()
		return
	}
	if !p.recordPast(recordFrames) {
		return
	}
	p.recordUpTo(min(p.status.Confirmed, p.recording.pauses.frame+recordFrames))
	complete := p.status.Finished && p.recording.pauses.frame == p.status.Confirmed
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
	for r := &p.recording; r.pauses.frame < last; {
		if commands, runs := r.pauses.next(p); runs {
			r.recorder.Step(commands)
		}
	}
}

// A saving is the end of a replay on its way to the disk, for which no frame waits.
type saving struct {
	done chan struct{}
	err  error
}

func (s *saving) wait() {
	if s != nil {
		<-s.done
	}
}

func (p *Peer) stopRecording() {
	r, s := p.recording, &saving{done: make(chan struct{})}
	p.recording.recorder, p.recording.saving = nil, s
	go func() {
		defer crash.Catch()
		s.err = r.recorder.Close()
		r.release()
		close(s.done)
	}()
}

// checkSaving takes the result of a saving that is done.
func (p *Peer) checkSaving() {
	s := p.recording.saving
	if s == nil {
		return
	}
	select {
	case <-s.done:
		if p.recording.saving = nil; s.err != nil {
			p.recordingFailed(s.err)
		}
	default:
	}
}

func (p *Peer) recordingFailed(err error) {
	p.recording.err = words.Wrap(phrase.New("match.replay-unsaved"), err)
	p.tell(Message{Kind: Trouble, Err: p.recording.err})
}

func (r *recording) mark(e report.Event, name string) {
	if r.recorder != nil {
		r.recorder.Mark(replay.Mark{Frame: e.Frame, Kind: e.Kind, Team: sim.TeamOf(e.Seat), Seat: e.Seat, Name: name})
	}
}
