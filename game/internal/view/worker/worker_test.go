package worker

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestJobsRunInTheOrderAskedFor(t *testing.T) {
	var order []byte
	note := Define("note", func(n byte) []byte {
		order = append(order, n)
		return slices.Clone(order)
	})
	var last *Task
	for n := range byte(200) {
		last = note.Start(n)
	}
	<-last.Done()
	if result, ready := last.Result(); !ready || len(result) != 200 || !slices.IsSorted(result) || !Idle() {
		t.Errorf("the jobs ran as %v", result)
	}
}

func TestAPartOfAPictureKeepsItsPlace(t *testing.T) {
	part, red := image.Rect(-3, -2, 1, 4), color.RGBA{R: 255, A: 255}
	task := Define("dot", func(at image.Point) []byte {
		picture := image.NewRGBA(image.Rect(-8, -8, 8, 8))
		picture.SetRGBA(at.X, at.Y, red)
		return PackPicture(picture.SubImage(part).(*image.RGBA))
	}).Start(image.Pt(-1, 3))
	<-task.Done()
	if picture := task.Picture(); picture.Rect != part || picture.RGBAAt(-1, 3) != red || picture.RGBAAt(0, 3) == red {
		t.Errorf("got %+v", picture)
	}
}
