package fixedpoint

// A Vec is a point or a displacement in the plane.
type Vec struct{ X, Y Scalar }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v×s, each coordinate rounded toward zero.
func (v Vec) Scale(s Scalar) Vec { return Vec{v.X.Mul(s), v.Y.Mul(s)} }

// Lerp returns the point that is the share t of the way from v to w, rounded toward v.
func (v Vec) Lerp(w Vec, t Scalar) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Len returns the length of v rounded down. It saturates at Max.
func (v Vec) Len() Scalar { return Scalar(min(sqrt(v.lenSquared()), uint64(Max))) }

// Within reports, exactly, whether w.Sub(v) is no longer than radius. It takes no root.
func (v Vec) Within(w Vec, radius Scalar) bool {
	return radius >= 0 && w.Sub(v).lenSquared() <= uint64(int64(radius)*int64(radius))
}

func (v Vec) lenSquared() uint64 {
	return uint64(int64(v.X)*int64(v.X)) + uint64(int64(v.Y)*int64(v.Y))
}
