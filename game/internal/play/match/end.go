package match

import (
	"fmt"
	"strings"
	"time"

	"wilco/game/internal/play/report"
	"wilco/game/internal/user/home"
	"wilco/netcode"
)

// An End is what is left of a match.
type End struct {
	Report report.Report
	Replay string // Replay is its path, if one was started.
	// ReplayErr is why the replay is not whole.
	ReplayErr error
	// Err is why the match stopped, unless it was finished or left: a *DesyncError, or ErrNobodyLeft.
	Err error
	// Healed is a desync that this peer came back from, or nil.
	Healed *DesyncError
}

// Close saves the replay, and the report of a desync if there was one.
func (p *Peer) Close() End {
	p.beginClosing()()
	p.checkSaving()
	if finding := p.session.Desync(); finding != nil {
		p.err = p.describeDesync(finding)
	}
	return End{Report: p.Report(), Replay: p.recording.path, ReplayErr: p.recording.err, Err: p.err, Healed: p.healed}
}

// beginClosing ends the replay and the outside commander. What it returns waits for both, and does not use the peer.
func (p *Peer) beginClosing() (wait func()) {
	if p.recording.recorder != nil {
		p.recordUpTo(p.session.Status().Confirmed)
		p.stopRecording()
	}
	program, outcome, saving := p.controllers.program, p.world.Outcome(), p.recording.saving
	p.controllers.program = nil
	return func() {
		if program != nil {
			program.Close(outcome)
		}
		saving.wait()
	}
}

// A DesyncError says where two peers' worlds parted.
type DesyncError struct {
	netcode.Desync
	With string // With is the other's name.
	Path string // Path is that of the full report, or empty if that could not be saved.
}

func (e *DesyncError) Error() string {
	line := fmt.Sprintf("desync with %s at frame %d", e.With, e.Frame)
	if len(e.Differences) > 0 {
		line += ": " + describe(e.Differences[0])
	}
	if e.Path != "" {
		line += "; the report is " + e.Path
	}
	return line
}

func describe(d netcode.Difference) string {
	return fmt.Sprintf("%s, field %s, is %s here and %s there", d.Object, d.Field, d.Ours, d.Theirs)
}

// Healed returns the finding of a desync that this peer has come back from, or nil.
func (p *Peer) Healed() *netcode.Desync {
	if p.healed == nil {
		return nil
	}
	return &p.healed.Desync
}

// describeDesync also saves the full report, unless the peer is one that writes no files.
func (p *Peer) describeDesync(finding *netcode.Desync) *DesyncError {
	e := &DesyncError{Desync: *finding, With: p.nameOf(finding.Peer)}
	var text strings.Builder
	fmt.Fprintf(&text, "%v\nlevel %s, seed %d, this peer %d, the other %d\nreplay: %s\n\n",
		e, p.config.Level.Name, p.config.Setup.Seed, p.status.Self.Peer, finding.Peer, p.recording.path)
	if finding.ComparedAt == 0 {
		text.WriteString("The other peer's objects could not be fetched.\n")
	}
	for _, d := range finding.Differences {
		fmt.Fprintf(&text, "frame %d: %s\n", finding.ComparedAt, describe(d))
	}
	name := fmt.Sprintf("logs/desync-%s-peer%d.txt", time.Now().Format("2006-01-02-150405"), p.status.Self.Peer)
	if !p.config.Unreported && home.Write(name, []byte(text.String())) == nil {
		e.Path = home.Path(name)
	}
	return e
}
