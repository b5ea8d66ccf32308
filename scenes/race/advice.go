package race

import (
	"context"
	"slices"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/scenes/shell"
)

// searchBytes is the memory of one search, which a browser must be able to spare.
const searchBytes = 384 << 20

// advice is what the solver has to say: the optimum, the doomed moves and the hint.
type advice struct {
	solver  *solver.Solver
	optimum *shell.Job[solver.Route]

	pose   circuit.Pose // that doom is about
	doom   *shell.Job[[9]bool]
	asked  solver.Query // of hint
	hint   *shell.Job[solver.Route]
	line   []circuit.Move // the best way on from pose, while a hint is wanted and known
	wanted entities.Seats
	hinted entities.Seats // who has seen a hint
}

func budget() solver.Budget { return solver.Budget{Bytes: searchBytes, Steps: solver.Full().Steps} }

func newAdvice(race *rules.State, withOptimum bool) *advice {
	a := &advice{solver: race.Solver}
	if withOptimum {
		a.optimum = shell.StartJob(context.Background(), func(ctx context.Context) (solver.Route, error) { return a.solver.Best(ctx, budget()) })
	}
	return a
}

func (a *advice) toggleHint(seat entities.Seat) {
	a.hint.Stop()
	a.wanted, a.hint, a.line = a.wanted^entities.SeatsOf(seat), nil, nil
}

// consider keeps the advice up with a driver's pose.
func (a *advice) consider(race *rules.State, seat entities.Seat, pose circuit.Pose) {
	if a.doom == nil || pose != a.pose {
		a.doom.Stop()
		a.pose = pose
		a.doom = shell.StartJob(context.Background(), func(ctx context.Context) ([9]bool, error) { return a.solver.Doomed(ctx, pose) })
	}
	if !a.wanted.Has(seat) {
		a.line = nil
		return
	}
	query := solver.Query{From: []circuit.Pose{pose}, Budget: budget()}
	for rival := range race.Rivals(seat).All() {
		if at := race.Cars[rival].At; at.Sub(pose.At.Add(pose.Velocity)).Speed() <= 1 {
			query.Avoid = append(query.Avoid, at)
		}
	}
	if a.line = a.knownLine(query); a.line != nil {
		a.hinted |= entities.SeatsOf(seat)
	} else if a.hint == nil || a.asked.From[0] != pose || !slices.Equal(a.asked.Avoid, query.Avoid) {
		a.hint.Stop()
		a.asked = query
		a.hint = shell.StartJob(context.Background(), func(ctx context.Context) (solver.Route, error) { return a.solver.Solve(ctx, query) })
	}
}

// knownLine returns the rest of a route that the car is on, so that following a hint needs no new search.
func (a *advice) knownLine(query solver.Query) []circuit.Move {
	for _, j := range []*shell.Job[solver.Route]{a.hint, a.optimum} {
		route, _ := j.Answer()
		i := slices.IndexFunc(route.Moves, func(move circuit.Move) bool { return move.From == query.From[0] })
		if i >= 0 && !route.Moves[i].LandsOn(query.Avoid...) {
			return route.Moves[i:]
		}
	}
	return nil
}

func (a *advice) stop() {
	a.optimum.Stop()
	a.doom.Stop()
	a.hint.Stop()
}
