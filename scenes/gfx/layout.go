package gfx

// CutTop takes a strip off the top of area and returns it.
func CutTop(area *Rect, height float64) Rect {
	strip := *area
	area.Min.Y += height
	strip.Max.Y = area.Min.Y
	return strip
}

// CutBottom takes a strip off the bottom of area and returns it.
func CutBottom(area *Rect, height float64) Rect {
	strip := *area
	area.Max.Y -= height
	strip.Min.Y = area.Max.Y
	return strip
}

// CutLeft takes a strip off the left of area and returns it.
func CutLeft(area *Rect, width float64) Rect {
	strip := *area
	area.Min.X += width
	strip.Max.X = area.Min.X
	return strip
}

// CutRight takes a strip off the right of area and returns it.
func CutRight(area *Rect, width float64) Rect {
	strip := *area
	area.Max.X -= width
	strip.Min.X = area.Max.X
	return strip
}

// Cell returns cell i, counted along the rows, of a grid that fills area.
func Cell(area Rect, columns, rows, i int, gap float64) Rect {
	pitch := Vec{X: (area.Width() + gap) / float64(columns), Y: (area.Height() + gap) / float64(rows)}
	corner := area.Min.Add(Vec{X: pitch.X * float64(i%columns), Y: pitch.Y * float64(i/columns)})
	return Rect{Min: corner, Max: corner.Add(pitch).Sub(Vec{X: gap, Y: gap})}
}

// Portrait reports whether area is taller than it is wide.
func Portrait(area Rect) bool { return area.Height() > area.Width() }
