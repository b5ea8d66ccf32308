package physics

// maxBlocks is the most blocks of marks that one search reads. It is reached
// only when very many marks are at almost the same distance, and the search
// then gives the best of those that it saw.
const maxBlocks = 128

// Ring is the marks of some groups from Least to Most away from Centre, which
// is inside the grid.
type Ring struct {
	Centre      Spot
	Least, Most int32
	Groups      uint8
}

// Closest returns the place of the ring's innermost mark, or -1 if it is empty.
func (g *Grid) Closest(ring Ring) int32 { return g.search(ring, false) }

// Furthest returns the place of the ring's outermost mark, or -1 if it is empty.
func (g *Grid) Furthest(ring Ring) int32 { return g.search(ring, true) }

// search narrows a ring as it finds marks, and skips the blocks outside it.
type search struct {
	grid     *Grid
	centre   Spot
	lo, hi   int64 // squared distances
	groups   uint8
	outwards bool
	found    int32
	budget   int
}

func (g *Grid) search(ring Ring, outwards bool) int32 {
	s := search{
		grid: g, centre: ring.Centre, groups: ring.Groups, outwards: outwards, found: -1, budget: maxBlocks,
		lo: int64(ring.Least) * int64(ring.Least), hi: int64(ring.Most) * int64(ring.Most),
	}
	window, level := g.Around(ring.Centre, ring.Most), 0
	for window.Right>>(level+1)-window.Left>>(level+1) > 1 || window.Bottom>>(level+1)-window.Top>>(level+1) > 1 {
		level++
	}
	s.visit(level, window.Left>>(level+1), window.Top>>(level+1))
	return s.found
}

// visit looks through 2×2 blocks of a tier, the most promising first.
func (s *search) visit(level int, left, top int32) {
	blocks := &s.grid.tiers[level]
	// A rank is a block's bound, with its number in the two lowest bits.
	const none = int64(1) << 62
	ranks := [4]int64{none, none, none, none}
	for n := range int32(4) {
		x, y := left+n&1, top+n>>1
		if blocks.groups[y*blocks.columns+x]&s.groups == 0 {
			continue
		}
		nearX, farX := extent(s.centre.X, x, level)
		nearY, farY := extent(s.centre.Y, y, level)
		switch near, far := nearX+nearY, farX+farY; {
		case near > s.hi || far < s.lo:
		case s.outwards:
			ranks[n] = -min(far, s.hi)<<2 | int64(n)
		default:
			ranks[n] = near<<2 | int64(n)
		}
	}
	for s.budget > 0 {
		rank := min(ranks[0], ranks[1], ranks[2], ranks[3])
		if bound := rank >> 2; rank == none || bound > s.hi || s.outwards && -bound < s.lo {
			return
		}
		n := int32(rank & 3)
		ranks[n] = none
		if x, y := 2*(left+n&1), 2*(top+n>>1); level > 0 {
			s.visit(level-1, x, y)
		} else {
			s.budget--
			s.scan(y, x)
			s.scan(y+1, x)
		}
	}
}

// extent returns the squares of the least and greatest distance along one axis to a block.
func extent(from, block int32, level int) (near, far int64) {
	shift := uint(blockShift+level) & 31
	before, beyond := int64(block<<shift-from), int64(from-(block+1)<<shift)
	near, far = max(before, beyond, 0), min(before, beyond)
	return near * near, far * far
}

func (s *search) scan(row, left int32) {
	from, to := s.grid.Span(row, left, left+1)
	for i, mark := range s.grid.Marks[from:to] {
		distance := mark.At.Sub(s.centre).LenSq()
		if (distance-s.lo)|(s.hi-distance)|(int64(mark.Group&s.groups)-1) < 0 {
			continue
		}
		s.found = from + int32(i)
		if s.outwards {
			s.lo = distance + 1
		} else {
			s.hi = distance - 1
		}
	}
}
