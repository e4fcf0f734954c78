//go:build !js

package sysfont

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"
)

const (
	// deepestPaint bounds the nesting of a colour glyph, which could refer to itself.
	deepestPaint = 12
	// unit is 1 in a font's 2.14 fixed point.
	unit = 1 << 14
)

// A glyphPainter paints a face's outlines, and its colour glyphs of COLR versions 0 and 1.
// They are as small as letters, so a gradient is painted in the mean of its colours.
type glyphPainter struct {
	picture *image.RGBA
	face    *font.Face
}

// glyph paints one glyph. The matrix takes the font's units to pixels from the picture's corner.
func (p glyphPainter) glyph(id font.GID, m f64.Aff3) {
	if coloured, ok := p.face.GlyphDataColor(id); ok {
		p.paint(coloured.Paint, m, nil, 0)
	} else {
		p.fill(p.outline(id, m), color.NRGBA{0xff, 0xff, 0xff, 0xff})
	}
}

// paint follows a colour glyph's tree. A colour fills the nearest shape above it.
func (p glyphPainter) paint(node tables.PaintTable, m f64.Aff3, shape *vector.Rasterizer, depth int) {
	if depth++; depth > deepestPaint {
		return
	}
	switch n := node.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range n {
			p.fill(p.outline(font.GID(layer.GlyphID), m), p.mean(tables.ColorStop{PaletteIndex: layer.PaletteIndex, Alpha: unit}))
		}
	case tables.PaintColrLayers:
		layers, _ := p.face.COLR.LayerList.Resolve(n) // A damaged font has none.
		for _, layer := range layers {
			p.paint(layer, m, shape, depth)
		}
	case tables.PaintColrGlyph:
		inner, _ := p.face.COLR.Search(n.GlyphID)
		p.paint(inner, m, shape, depth)
	case tables.PaintGlyph:
		p.paint(n.Paint, m, p.outline(font.GID(n.GlyphID), m), depth)
	case tables.PaintComposite:
		// The other modes shade or cut out what is beneath, and would hide it if they were painted over it.
		if p.paint(n.BackdropPaint, m, shape, depth); n.CompositeMode == tables.CompositeSrcOver || n.CompositeMode == tables.CompositeSrcIn {
			p.paint(n.SourcePaint, m, shape, depth)
		}
	case tables.PaintSolid:
		p.fill(shape, p.mean(tables.ColorStop{PaletteIndex: n.PaletteIndex, Alpha: n.Alpha}))
	case tables.PaintLinearGradient:
		p.fill(shape, p.mean(n.ColorLine.ColorStops...))
	case tables.PaintRadialGradient:
		p.fill(shape, p.mean(n.ColorLine.ColorStops...))
	case tables.PaintSweepGradient:
		p.fill(shape, p.mean(n.ColorLine.ColorStops...))
	default:
		inner, t := transformOf(node)
		p.paint(inner, f64.Aff3{
			m[0]*t[0] + m[1]*t[3], m[0]*t[1] + m[1]*t[4], m[0]*t[2] + m[1]*t[5] + m[2],
			m[3]*t[0] + m[4]*t[3], m[3]*t[1] + m[4]*t[4], m[3]*t[2] + m[4]*t[5] + m[5],
		}, shape, depth)
	}
}

// transformOf returns what a node moves, and how. Of any other node it returns nil.
func transformOf(node tables.PaintTable) (tables.PaintTable, f64.Aff3) {
	around := func(sx, sy, angle tables.Fixed214, cx, cy int16) f64.Aff3 {
		sin, cos := math.Sincos(math.Pi * float64(angle) / unit)
		a, b, c, d := cos*float64(sx)/unit, -sin, sin, cos*float64(sy)/unit
		x, y := float64(cx), float64(cy)
		return f64.Aff3{a, b, x - a*x - b*y, c, d, y - c*x - d*y}
	}
	switch n := node.(type) {
	case tables.PaintTransform:
		t := n.Transform
		return n.Paint, f64.Aff3{float64(t.Xx), float64(t.Xy), float64(t.Dx), float64(t.Yx), float64(t.Yy), float64(t.Dy)}
	case tables.PaintTranslate:
		return n.Paint, f64.Aff3{1, 0, float64(n.Dx), 0, 1, float64(n.Dy)}
	case tables.PaintScale:
		return n.Paint, around(n.ScaleX, n.ScaleY, 0, 0, 0)
	case tables.PaintScaleAroundCenter:
		return n.Paint, around(n.ScaleX, n.ScaleY, 0, n.CenterX, n.CenterY)
	case tables.PaintScaleUniform:
		return n.Paint, around(n.Scale, n.Scale, 0, 0, 0)
	case tables.PaintScaleUniformAroundCenter:
		return n.Paint, around(n.Scale, n.Scale, 0, n.CenterX, n.CenterY)
	case tables.PaintRotate:
		return n.Paint, around(unit, unit, n.Angle, 0, 0)
	case tables.PaintRotateAroundCenter:
		return n.Paint, around(unit, unit, n.Angle, n.CenterX, n.CenterY)
	}
	return nil, f64.Aff3{}
}

// mean returns the mean of colours of the font's first palette. One beyond it stands for the text's own white.
func (p glyphPainter) mean(stops ...tables.ColorStop) color.NRGBA {
	var r, g, b, a int
	for _, stop := range stops {
		c := tables.ColorRecord{Red: 0xff, Green: 0xff, Blue: 0xff, Alpha: 0xff}
		if palettes := p.face.CPAL; len(palettes) > 0 && int(stop.PaletteIndex) < len(palettes[0]) {
			c = palettes[0][stop.PaletteIndex]
		}
		r, g, b, a = r+int(c.Red), g+int(c.Green), b+int(c.Blue), a+int(c.Alpha)*int(stop.Alpha)/unit
	}
	n := max(len(stops), 1)
	return color.NRGBA{uint8(r / n), uint8(g / n), uint8(b / n), uint8(a / n)}
}

func (p glyphPainter) fill(shape *vector.Rasterizer, colour color.NRGBA) {
	if shape != nil {
		shape.Draw(p.picture, p.picture.Rect, image.NewUniform(colour), image.Point{})
	}
}

func (p glyphPainter) outline(id font.GID, m f64.Aff3) *vector.Rasterizer {
	r := vector.NewRasterizer(p.picture.Rect.Dx(), p.picture.Rect.Dy())
	outline, _ := p.face.GlyphDataOutline(id) // A glyph without one is blank.
	for _, segment := range outline.Segments {
		var xs, ys [3]float32
		for i, at := range segment.Args {
			x, y := float64(at.X), float64(at.Y)
			xs[i], ys[i] = float32(m[0]*x+m[1]*y+m[2]), float32(m[3]*x+m[4]*y+m[5])
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	r.ClosePath()
	return r
}
