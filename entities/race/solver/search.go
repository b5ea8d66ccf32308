package solver

import (
	"context"
	"slices"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

// yieldSteps is the work between two looks at the budget and the context, well under a millisecond.
const yieldSteps = 1 << 14

// convoy is the cars that leave one tile at one velocity, at the same cost so far.
type convoy struct {
	cars    tile
	account int32
	vx, vy  int16
}

func (c convoy) velocity() circuit.Point { return circuit.Pt(int(c.vx), int(c.vy)) }

// search is one query being answered. Moves have only two costs, so a layer
// for each total and a ring of crashed cars take the place of a heap.
type search struct {
	*ledger
	course  *circuit.Course
	windows *windows
	query   Query
	// With shadows, the search drops the cars that cannot finish within the ceiling.
	shadows *shadows
	ceiling int

	layers [][]convoy                  // by the cost so far
	next   []convoy                    // the layer being gathered; its cars are pending in the ledger
	wrecks [circuit.CrashCost][]convoy // cars that set off again, by cost modulo that of a crash
	paths  map[circuit.Point][]circuit.Point

	steps, nextYield int64
	finish           *departure
}

// departure is a single car leaving a cell: a pose whose velocity is that of the coming move.
type departure circuit.Pose

func newSearch(course *circuit.Course, windows *windows, query Query) *search {
	return &search{
		ledger: newLedger(course, query.From), course: course, windows: windows, query: query,
		paths: map[circuit.Point][]circuit.Point{},
	}
}

func (s *search) run(ctx context.Context) (Route, error) {
	for _, pose := range s.query.From {
		if err := s.pause(ctx); err != nil {
			return Route{}, err
		}
		s.setOff(pose)
	}
	for idle := 0; idle < circuit.CrashCost; idle++ {
		for _, c := range s.closeLayer() {
			idle = -1
			if err := s.pause(ctx); err != nil {
				return Route{}, err
			}
			if s.drive(c); s.finish != nil {
				return s.retrace(ctx)
			}
		}
	}
	return Route{}, ErrUnsolvable
}

func (s *search) pause(ctx context.Context) error {
	if s.steps < s.nextYield {
		return nil
	}
	s.nextYield = s.steps + yieldSteps
	if s.steps > s.query.Budget.Steps || s.bytes > s.query.Budget.Bytes {
		return ErrTooHard
	}
	return entities.Yield(ctx)
}

// setOff tries the first moves from a pose.
func (s *search) setOff(pose circuit.Pose) {
	corner, car := locate(pose.At)
	for _, acceleration := range circuit.Accelerations() {
		if !s.course.Drive(pose, acceleration).LandsOn(s.query.Avoid...) {
			s.leave(s.open(corner, pose.Taken), car, pose.Velocity.Add(acceleration))
		}
		s.steps += 8
	}
}

// closeLayer returns the convoys that leave at the next cost.
func (s *search) closeLayer() []convoy {
	wrecks := &s.wrecks[len(s.layers)%circuit.CrashCost]
	for _, wreck := range *wrecks {
		s.arrive(wreck.account, wreck.cars, circuit.Point{})
	}
	*wrecks = (*wrecks)[:0]

	layer := slices.Clone(s.next)
	for i, c := range layer {
		e := s.entry(s.accounts[c.account], c.velocity())
		layer[i].cars, e.pending = e.pending, 0
	}
	s.next = s.next[:0]
	s.layers = append(s.layers, layer)
	s.bytes += layerBytes + convoyBytes*len(layer)
	return layer
}

// drive moves a convoy. Over plain road and into walls all its cars fare
// alike; one that meets a mark is put through the move rule alone.
func (s *search) drive(c convoy) {
	from, velocity := s.accounts[c.account], c.velocity()
	running, crashed, marked := c.cars, tile(0), tile(0)
	if s.shadows != nil {
		s.steps += side
		if running &= s.shadows.within(from, velocity, s.ceiling-(len(s.layers)-1)); running == 0 {
			return
		}
	}
	for _, offset := range s.path(velocity) {
		w := s.windows.at(from.corner.Add(offset))
		crashed |= running & w.walls
		marked |= running & w.marks
		s.steps++
		if running &^= w.walls | w.marks; running == 0 {
			break
		}
	}
	for at := range marked.cells(from.corner) {
		s.driveAlone(departure{at, velocity, from.taken})
	}
	s.crash(c.account, crashed)

	target := from.corner.Add(velocity)
	corner, _ := locate(target)
	for i, cars := range running.shifted(target.X-corner.X, target.Y-corner.Y) {
		if cars != 0 {
			s.arrive(s.open(corner.Add(circuit.Pt(i%2*side, i/2*side)), from.taken), cars, velocity)
		}
	}
}

func (s *search) driveAlone(d departure) {
	s.steps += int64(4 * d.Velocity.Speed())
	move := s.follow(d)
	corner, car := locate(move.To.At)
	switch account := s.open(corner, move.To.Taken); move.Result {
	case circuit.Moved:
		s.arrive(account, car, d.Velocity)
	case circuit.Crashed:
		s.crash(account, car)
	case circuit.Finished:
		if s.finish == nil {
			s.finish = new(d)
		}
	}
}

func (s *search) follow(d departure) circuit.Move {
	return s.course.Drive(circuit.Pose(d), circuit.Point{})
}

func (s *search) path(velocity circuit.Point) []circuit.Point {
	path, known := s.paths[velocity]
	if !known {
		path = slices.Collect(s.course.Counted(velocity))
		s.paths[velocity] = path
	}
	return path
}

// crash sets cars aside, at rest, until the search has risen by the cost of a crash.
func (s *search) crash(account int32, cars tile) {
	a := s.accounts[account]
	if cars &^= a.crashed; cars != 0 {
		a.crashed |= cars
		wrecks := &s.wrecks[(len(s.layers)-1)%circuit.CrashCost]
		*wrecks = append(*wrecks, convoy{cars: cars, account: account})
	}
}

// arrive gives cars that have reached a tile their nine choices.
func (s *search) arrive(account int32, cars tile, velocity circuit.Point) {
	for y := -1; y <= 1; y++ {
		for x := -1; x <= 1; x++ {
			s.leave(account, cars, velocity.Add(circuit.Pt(x, y)))
		}
	}
	s.steps += 9
}

// leave adds to the next layer those of the cars that are first to make a move.
func (s *search) leave(account int32, cars tile, velocity circuit.Point) {
	e := s.entry(s.accounts[account], velocity)
	if cars &^= e.ever; cars == 0 {
		return
	}
	if e.pending == 0 {
		s.next = append(s.next, convoy{account: account, vx: int16(velocity.X), vy: int16(velocity.Y)})
	}
	e.ever |= cars
	e.pending |= cars
}
