package gfx

// Transform scales and then moves.
type Transform struct {
	Scale  float64
	Offset Vec
}

// Fit returns the transform that shows all of world, centred, in area.
func Fit(world, area Rect) Transform {
	return LookAt(world.Centre(), min(area.Width()/world.Width(), area.Height()/world.Height()), area)
}

// LookAt returns the transform that puts centre in the middle of area.
func LookAt(centre Vec, scale float64, area Rect) Transform {
	return Transform{Scale: scale, Offset: area.Centre().Sub(centre.Scale(scale))}
}

// Point maps a point.
func (t Transform) Point(p Vec) Vec { return p.Scale(t.Scale).Add(t.Offset) }

// Rect maps an area.
func (t Transform) Rect(r Rect) Rect { return Rect{Min: t.Point(r.Min), Max: t.Point(r.Max)} }

// Inverse returns the way back, as from the pointer to the world.
func (t Transform) Inverse() Transform {
	return Transform{Scale: 1 / t.Scale, Offset: t.Offset.Scale(-1 / t.Scale)}
}

// Then returns t followed by outer.
func (t Transform) Then(outer Transform) Transform {
	return Transform{Scale: t.Scale * outer.Scale, Offset: outer.Point(t.Offset)}
}
