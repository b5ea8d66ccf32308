// Package solver finds the cheapest race on a course, and answers the smaller
// questions of bots and driving aids. It knows nothing of matches or files.
//
// The search is exact. It visits poses in order of cost, as Dijkstra's does,
// but 64 at a time: the cars in one 8×8 tile that share a velocity are the bits
// of one word, and move together.
package solver

import (
	"context"
	"errors"
	"sync"

	"quintet/entities/race/circuit"
)

// The ways that a search can fail, apart from being cancelled.
var (
	ErrUnsolvable = errors.New("no way leads from a start to the finish")
	ErrTooHard    = errors.New("too many positions and velocities to search")
)

const (
	// shadowCells is the size of track from which shadows save more than they cost.
	shadowCells = 1 << 16
	// A route that costs over maxSlack more than its shadow has walls in its way, and then shadows are no help.
	maxSlack = 40
)

// Budget bounds a search. It is counted and not timed, so the same question
// always gets the same answer.
type Budget struct {
	// Bytes is the memory that the search may hold.
	Bytes int
	// Steps is the number of cells that it may look at, alone or as a tile.
	Steps int64
}

// Full is the budget of a search that has the machine to itself.
func Full() Budget { return Budget{Bytes: 1536 << 20, Steps: 20e9} }

// Query asks for the cheapest way to the finish.
type Query struct {
	// From has the poses that the car may begin in.
	From []circuit.Pose
	// Avoid has cells that the first move must not land on.
	Avoid  []circuit.Point
	Budget Budget
}

// Route is a way to the finish.
type Route struct {
	Cost  int
	Moves []circuit.Move
	// Steps is the work that the search took. It is set even if that failed.
	Steps int64
}

// Solver answers questions about one course. It is safe for concurrent use.
type Solver struct {
	course      *circuit.Course
	shadowCells int

	// The tables are built by the first question that needs them.
	mu        sync.Mutex
	windows   *windows
	distances *Distances
	shadows   *shadows
}

// New returns a solver, and does no work yet.
func New(course *circuit.Course) *Solver { return &Solver{course: course, shadowCells: shadowCells} }

// Best returns the cheapest race from any start cell.
func (s *Solver) Best(ctx context.Context, budget Budget) (Route, error) {
	return s.Solve(ctx, Query{From: s.course.Grid(), Budget: budget})
}

// Solve returns the cheapest route that answers a query.
func (s *Solver) Solve(ctx context.Context, query Query) (Route, error) {
	if err := s.Connected(ctx, query.From); err != nil {
		return Route{}, err
	}
	windows, err := built(ctx, s, &s.windows, newWindows)
	if err != nil {
		return Route{}, err
	}
	shadows, ceilings, err := s.ceilings(ctx, query.From)
	if err != nil {
		return Route{}, err
	}
	var route Route
	var spent int64
	for _, ceiling := range ceilings {
		search := newSearch(s.course, windows, query)
		search.steps, search.ceiling = spent, ceiling
		if ceiling != noWay {
			search.shadows = shadows
		}
		route, err = search.run(ctx)
		if spent = search.steps; !errors.Is(err, ErrUnsolvable) {
			break
		}
	}
	route.Steps = spent
	return route, err
}

// ceilings returns the costs to search up to, one after another. The first are
// little more than the shadows allow, and the last is no limit at all.
func (s *Solver) ceilings(ctx context.Context, from []circuit.Pose) (*shadows, []int, error) {
	if len(s.course.Cells) < s.shadowCells {
		return nil, []int{noWay}, nil
	}
	shadows, err := built(ctx, s, &s.shadows, newShadows)
	if err != nil {
		return nil, nil, err
	}
	var ceilings []int
	for slack, least := 0, shadows.least(from); slack <= maxSlack; slack += 1 + slack/2 {
		ceilings = append(ceilings, least+slack)
	}
	return shadows, append(ceilings, noWay), nil
}

// Connected returns ErrUnsolvable if walls cut all the poses off from the
// finish, which shows without a search. Under the landing rule no wall does.
func (s *Solver) Connected(ctx context.Context, poses []circuit.Pose) error {
	if s.course.Landing {
		return nil
	}
	distances, err := s.Distances(ctx)
	if err != nil {
		return err
	}
	for _, pose := range poses {
		if distances.From(pose) != Unreachable {
			return nil
		}
	}
	return ErrUnsolvable
}

// Distances returns the length of the road ahead of every cell.
func (s *Solver) Distances(ctx context.Context) (*Distances, error) {
	return built(ctx, s, &s.distances, newDistances)
}

// built returns one of the solver's tables. A build that is cancelled is left for the next caller.
func built[T any](ctx context.Context, s *Solver, table **T, build func(context.Context, *circuit.Course) (*T, error)) (*T, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if *table == nil {
		*table, err = build(ctx, s.course)
	}
	return *table, err
}
