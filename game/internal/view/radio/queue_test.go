package radio

import (
	"slices"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/worker"
)

func awaitClips(r *Radio) {
	for _, task := range r.asked {
		<-task.Done()
	}
}

// heldRemark returns a channel on which a remark waits for its clip, and a function that lets the worker go on.
func heldRemark(t *testing.T) (c *Channel, heard *[]Playing, release func()) {
	t.Helper()
	c, heard = listening()
	hold.Start(struct{}{})
	c.Now = chatterPause
	c.remark(sim.Key{Frame: 7}, 0, sim.Rifleman, "pinned", 0)
	if len(*heard) != 0 || len(c.Log) != 1 {
		t.Errorf("without its clip, a remark is heard as %+v and written as %+v", *heard, c.Log)
	}
	return c, heard, func() {
		released <- struct{}{}
		awaitClips(c.radio)
	}
}

var (
	released = make(chan struct{})
	hold     = worker.Define("hold", func(struct{}) []byte {
		<-released
		return nil
	})
)

func TestARemarkIsSaidOnceWhenItsClipComes(t *testing.T) {
	c, heard, release := heldRemark(t)
	release()
	c.playQueued()
	c.playQueued()
	if len(*heard) != 1 || (*heard)[0].Name != c.Log[0].Text || (*heard)[0].Cause.Frame != 7 {
		t.Errorf("heard %+v", *heard)
	}
}

func TestAnAnswerDoesNotWaitForTheWorkerAndTakesTheAir(t *testing.T) {
	c, heard, release := heldRemark(t)
	c.Acknowledge(sim.Order{Kind: sim.OrderStop}, sim.Rifleman)
	release()
	if c.playQueued(); len(*heard) != 1 || !(*heard)[0].Answer {
		t.Errorf("heard %+v", *heard)
	}
}

func TestARemarkWhoseClipIsLateIsOnlyWritten(t *testing.T) {
	c, heard, release := heldRemark(t)
	c.Now += makingSeconds
	release()
	if c.playQueued(); len(*heard) != 0 {
		t.Errorf("heard %+v", *heard)
	}
}

func TestAClipComesFromTheWorkerAsItWasMade(t *testing.T) {
	c, _ := listening()
	key := clipKey{"Wilco!", 0}
	c.radio.isMade(key)
	awaitClips(c.radio)
	if !c.radio.isMade(key) {
		t.Fatal("the clip has not come")
	}
	got, want := c.radio.clip(key), key.make()
	if got.Rate != want.Rate || len(got.Samples) == 0 || !slices.Equal(got.Samples, want.Samples) {
		t.Errorf("%d samples at %d Hz differ from the %d at %d Hz that were made", len(got.Samples), got.Rate, len(want.Samples), want.Rate)
	}
}
