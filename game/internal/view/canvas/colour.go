package canvas

// A Colour has its alpha multiplied in.
type Colour struct{ R, G, B, A float32 }

// White leaves a picture as it was painted, and Black is for shadows.
var (
	White = Colour{1, 1, 1, 1}
	Black = Colour{0, 0, 0, 1}
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{float32(hex>>16) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

// Fade returns c with its opacity multiplied by alpha.
func (c Colour) Fade(alpha float64) Colour {
	k := float32(alpha)
	return Colour{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Times returns c made darker or lighter.
func (c Colour) Times(light float64) Colour {
	k := float32(light)
	return Colour{c.R * k, c.G * k, c.B * k, c.A}
}

// Mix returns the colour a share t of the way to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	k := float32(t)
	return Colour{c.R + (other.R-c.R)*k, c.G + (other.G-c.G)*k, c.B + (other.B-c.B)*k, c.A + (other.A-c.A)*k}
}

// Light returns c as light, which adds to what is beneath and hides none of it.
func (c Colour) Light() Colour { return Colour{c.R, c.G, c.B, 0} }
