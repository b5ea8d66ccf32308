package physics

// Rect is a rectangle along the axes. Its edges belong to it.
type Rect struct{ Min, Max Vec }

// RectAt returns the rectangle with its least corner at x, y.
func RectAt(x, y, width, height float64) Rect {
	return Rect{Vec{x, y}, Vec{x + width, y + height}}
}

// RectAround returns the rectangle of the given size centred on centre.
func RectAround(centre Vec, width, height float64) Rect {
	half := Vec{width, height}.Scale(0.5)
	return Rect{centre.Sub(half), centre.Add(half)}
}

// Width returns the extent along X.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height returns the extent along Y.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// Grow moves every edge outwards by margin, or inwards if it is negative.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Vec{margin, margin}), r.Max.Add(Vec{margin, margin})}
}

// Move returns r displaced by offset.
func (r Rect) Move(offset Vec) Rect { return Rect{r.Min.Add(offset), r.Max.Add(offset)} }

// Cover returns the least rectangle that holds both r and p.
func (r Rect) Cover(p Vec) Rect {
	return Rect{Vec{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Vec{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Nearest returns the point of r that is nearest to p.
func (r Rect) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y)}
}

// Corners returns the four corners in order round the rectangle.
func (r Rect) Corners() [4]Vec {
	return [4]Vec{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// Clip returns the part of s that is in r. If there is none, it lies flat on r's edge.
func (r Rect) Clip(s Rect) Rect { return Rect{r.Nearest(s.Min), r.Nearest(s.Max)} }
