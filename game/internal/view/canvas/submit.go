//go:build !js

package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

type (
	vertex  = ebiten.Vertex
	texture = *ebiten.Image
)

// Submit draws the frame.
func (c *Canvas) Submit(screen *ebiten.Image) {
	for i, p := range c.passes {
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		if p.smooth {
			options.Filter = ebiten.FilterLinear
		}
		if p.sheet != c.atlas.sheet {
			options.Blend = ebiten.BlendCopy
		}
		if area := c.pixels(p.clip).Intersect(screen.Bounds()); !area.Empty() {
			target, end := screen.SubImage(area).(*ebiten.Image), c.passAfter(i)
			target.DrawTriangles32(c.vertices[p.vertex:end.vertex], c.indices[p.index:end.index], p.sheet.upload(), &options)
		}
	}
}

func (s *Sheet) upload() texture {
	if s.texture == nil {
		s.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: s.size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, picture := range s.pending {
		s.texture.SubImage(picture.Rect).(*ebiten.Image).WritePixels(picture.Pix)
	}
	s.pending = nil
	return s.texture
}
