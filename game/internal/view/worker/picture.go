package worker

import (
	"encoding/binary"
	"image"
)

const boundsBytes = 4 * 4

// PackPicture returns a picture as a job's result.
func PackPicture(picture *image.RGBA) []byte {
	r := picture.Rect
	packed := make([]byte, 0, boundsBytes+4*r.Dx()*r.Dy())
	for _, edge := range []int{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(edge))
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		packed = append(packed, picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()]...)
	}
	return packed
}

// Picture returns the result of a job that paints, or nil if it is not there yet.
func (t *Task) Picture() *image.RGBA {
	packed, ready := t.Result()
	if !ready {
		return nil
	}
	edge := func(i int) int { return int(int32(binary.LittleEndian.Uint32(packed[4*i:]))) }
	r := image.Rect(edge(0), edge(1), edge(2), edge(3))
	return &image.RGBA{Pix: packed[boundsBytes:], Stride: 4 * r.Dx(), Rect: r}
}
