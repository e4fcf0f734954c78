package canvas

import "image"

// A Sheet is a texture. What is written to it reaches the graphics card when it is next drawn.
type Sheet struct {
	size    image.Point
	texture texture
	pending []*image.RGBA
}

// NewSheet returns a transparent sheet.
func NewSheet(width, height int) *Sheet { return &Sheet{size: image.Pt(width, height)} }

// Write puts a picture's upper left corner at a pixel of the sheet. The
// picture must not be a part of a larger one, nor be changed afterwards.
func (s *Sheet) Write(at image.Point, picture *image.RGBA) {
	moved := *picture
	moved.Rect = picture.Rect.Add(at.Sub(picture.Rect.Min))
	s.pending = append(s.pending, &moved)
}
