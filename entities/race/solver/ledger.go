package solver

import "quintet/entities/race/circuit"

// pageSide is how many velocities along each axis share an allocation. Few of
// the possible velocities ever occur on any one tile.
const pageSide = 8

// Sizes for the budget. They are fixed, so that it runs out at the same point on every platform.
const (
	pointerBytes = 8
	accountBytes = 64
	pageBytes    = 16 * pageSide * pageSide
	convoyBytes  = 16
	layerBytes   = 24
)

// entry records the cells of a tile that cars have left at one velocity.
type entry struct {
	ever tile
	// pending are those that leave at the cost being gathered.
	pending tile
}

type page [pageSide * pageSide]entry

// account is all that is known of one tile, for cars with the same checkpoints taken.
type account struct {
	corner  circuit.Point
	taken   int
	crashed tile
	pages   []*page
}

// ledger remembers which moves have been tried, so that each is tried once, at its least cost.
type ledger struct {
	top                circuit.Point // no velocity is larger
	pageCols, pageRows int
	tileCols, tileRows int
	accounts           []*account
	bytes              int
}

func newLedger(course *circuit.Course, from []circuit.Pose) *ledger {
	var fastest int
	for _, pose := range from {
		fastest = max(fastest, pose.Velocity.Speed())
	}
	top := circuit.Pt(topSpeed(fastest, course.Cols), topSpeed(fastest, course.Rows))
	l := &ledger{
		top: top, pageCols: 2*top.X/pageSide + 1, pageRows: 2*top.Y/pageSide + 1,
		tileCols: (course.Cols + side - 1) / side, tileRows: (course.Rows + side - 1) / side,
	}
	l.accounts = make([]*account, l.tileCols*l.tileRows*(len(course.Checkpoints)+1))
	return l
}

// topSpeed returns the speed at which a car that keeps accelerating leaves a road of some length.
func topSpeed(speed, length int) int {
	for length > 0 {
		speed++
		length -= speed
	}
	return speed
}

// open returns the number of the account for the tile at a corner.
func (l *ledger) open(corner circuit.Point, taken int) int32 {
	n := (taken*l.tileRows+corner.Y/side)*l.tileCols + corner.X/side
	if l.accounts[n] == nil {
		pages := make([]*page, l.pageCols*l.pageRows)
		l.accounts[n] = &account{corner: corner, taken: taken, pages: pages}
		l.bytes += accountBytes + pointerBytes*len(pages)
	}
	return int32(n)
}

func (l *ledger) entry(a *account, velocity circuit.Point) *entry {
	x, y := uint(velocity.X+l.top.X), uint(velocity.Y+l.top.Y)
	p := &a.pages[y/pageSide*uint(l.pageCols)+x/pageSide]
	if *p == nil {
		*p = new(page)
		l.bytes += pageBytes
	}
	return &(*p)[y%pageSide*pageSide+x%pageSide]
}
