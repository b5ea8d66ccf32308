package gfx

import "slices"

// Polygon fills a polygon of either winding. It may be concave, but its edges
// must not cross.
func (c *Canvas) Polygon(points []Vec, colour Colour) {
	n := len(points)
	if n < 3 {
		return
	}
	winding := windingOf(points)
	first := uint32(len(c.vertices))
	solid := [4]float32{1, 1, 0, 0} // deep inside a box, so only the vertex colours count
	for i, p := range points {
		// Each corner has a vertex half a pixel in and a clear one half a pixel out.
		before := p.Sub(points[(i+n-1)%n]).Unit()
		after := points[(i+1)%n].Sub(p).Unit()
		inward := before.Add(after).Perp().Scale(winding * 0.5 / max(1+before.Dot(after), 0.3))
		pixel := c.view.Point(p)
		c.vertices = append(c.vertices,
			vertex(pixel.Add(inward), Vec{}, colour, solid), vertex(pixel.Sub(inward), Vec{}, Clear, solid))
		this, next := first+uint32(2*i), first+uint32(2*((i+1)%n))
		c.indices = append(c.indices, this, this+1, next+1, this, next+1, next)
	}
	clipEars(points, winding, func(a, b, d int) {
		c.indices = append(c.indices, first+uint32(2*a), first+uint32(2*b), first+uint32(2*d))
	})
}

// Outline draws the edges of a polygon.
func (c *Canvas) Outline(points []Vec, width float64, colour Colour) {
	if len(points) > 1 {
		c.Path(points, width, colour)
		c.Line(points[len(points)-1], points[0], width, colour)
	}
}

// windingOf returns 1 if the inside is on the Perp side of each edge, and else -1.
func windingOf(points []Vec) float64 {
	area := 0.0
	for i, p := range points {
		area += p.Cross(points[(i+1)%len(points)])
	}
	if area < 0 {
		return -1
	}
	return 1
}

// clipEars cuts a polygon into triangles, one corner at a time.
func clipEars(points []Vec, winding float64, triangle func(a, b, c int)) {
	left := make([]int, 0, 32)
	for i := range points {
		left = append(left, i)
	}
	inside := func(a, b, p int) bool { return points[b].Sub(points[a]).Cross(points[p].Sub(points[a]))*winding > 0 }
	for at, tried := 0, 0; len(left) >= 3; {
		n := len(left)
		a, b, c := left[(at+n-1)%n], left[at%n], left[(at+1)%n]
		isEar := inside(a, b, c) && !slices.ContainsFunc(left, func(p int) bool {
			return p != a && p != b && p != c && !inside(b, a, p) && !inside(c, b, p) && !inside(a, c, p)
		})
		// A polygon with crossing edges may have no ear, and must still end.
		if !isEar && tried < n {
			at, tried = at+1, tried+1
			continue
		}
		triangle(a, b, c)
		left = slices.Delete(left, at%n, at%n+1)
		at, tried = at%n, 0
	}
}
