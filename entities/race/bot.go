package race

import (
	"context"
	"errors"
	"slices"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/physics"
)

// style is what makes a bot strong or weak.
type style struct {
	// exact asks the solver for the best line, and drives by sight only where that is too much work.
	exact bool
	// sight is how many moves the bot imagines before it slams on the brakes.
	sight    int
	topSpeed int
	// dithering is the chance of taking the second-best move.
	dithering float64
}

func styleOf(strength entities.Who) style {
	switch strength {
	case entities.Easy:
		return style{sight: 1, topSpeed: 3, dithering: 0.2}
	case entities.Medium:
		return style{sight: 2, topSpeed: maxSpeed, dithering: 0.1}
	}
	return style{exact: true, sight: 3, topSpeed: maxSpeed}
}

// A bot has so much for one search, which is a fraction of a second, and for a
// whole race. Once a search has been too much, the next waits until half of the way is left.
const (
	botSearchBytes = 32 << 20
	botSearchSteps = 30e6
	botRaceSteps   = 200e6
)

// A bot gives up after patienceMoves, plus patienceFactor for each cell of the way from its start.
const (
	patienceMoves  = 300
	patienceFactor = 4
)

// bot drives one car.
type bot struct {
	seat entities.Seat
	style
	course   *circuit.Course
	solver   *solver.Solver
	realTime bool
	luck     physics.Rand

	// What Look saw.
	pose     circuit.Pose
	moves    int
	occupied []circuit.Point
	// contested are the occupied cells and those that a car may take first, on the same beat.
	contested []circuit.Point

	plan      []circuit.Move
	tooHardAt int   // the distance left at the last search that ran out, or 0
	spent     int64 // steps
	patience  int
}

func (b *bot) Look(state entities.State) entities.Effort {
	s := state.(*State)
	car := &s.Cars[b.seat]
	if car.Status != Racing || !b.realTime && s.Turn != b.seat {
		return entities.Idle
	}
	b.pose, b.moves = car.Pose, car.Moves
	b.watchRivals(s)
	if b.onPlan() {
		return entities.Quick
	}
	return entities.Slow
}

func (b *bot) watchRivals(s *State) {
	b.occupied, b.contested = b.occupied[:0], b.contested[:0]
	for seat := range s.Rivals(b.seat).All() {
		rival := s.Cars[seat].Pose
		if !b.realTime || seat > b.seat {
			b.occupied = append(b.occupied, rival.At)
			continue
		}
		for _, acceleration := range circuit.Accelerations() {
			if move := b.course.Drive(rival, acceleration); move.Result == circuit.Moved {
				b.contested = append(b.contested, move.End)
			}
		}
	}
	b.contested = append(b.contested, b.occupied...)
}

func (b *bot) Think(ctx context.Context) entities.Input {
	order := b.decide(ctx)
	if b.realTime {
		return order.Held(b.seat)
	}
	return order.Input(b.seat)
}

func (b *bot) decide(ctx context.Context) Order {
	if b.onPlan() {
		return b.followPlan()
	}
	b.plan = nil
	distances, err := b.solver.Distances(ctx)
	if err != nil {
		return Order{}
	}
	left := distances.From(b.pose)
	// With no road ahead, only another start or a jump can help, and those take a search.
	lost := left == solver.Unreachable
	if b.outOfPatience(left) {
		return Order{Action: Retire}
	}
	if (b.exact || lost) && b.spent < botRaceSteps && (b.tooHardAt == 0 || left < b.tooHardAt/2) {
		if b.search(ctx, left); b.plan != nil {
			return b.followPlan()
		}
	}
	if lost {
		return Order{Action: Retire}
	}
	return Order{Acceleration: b.driveBySight(distances)}
}

func (b *bot) outOfPatience(left int) bool {
	if b.patience == 0 {
		b.patience = b.moves + patienceMoves + patienceFactor*min(left/solver.Straight, len(b.course.Cells))
	}
	return b.moves > b.patience
}

func (b *bot) search(ctx context.Context, left int) {
	from := []circuit.Pose{b.pose}
	if b.moves == 0 && (!b.realTime || len(b.contested) == 0) {
		from = append(from, slices.DeleteFunc(b.course.Grid(), func(start circuit.Pose) bool {
			return slices.Contains(b.occupied, start.At)
		})...)
	}
	budget := solver.Budget{Bytes: botSearchBytes, Steps: botSearchSteps}
	route, err := b.solver.Solve(ctx, solver.Query{From: from, Avoid: b.contested, Budget: budget})
	b.spent += route.Steps
	if errors.Is(err, solver.ErrTooHard) {
		b.tooHardAt = left
	}
	// Rather than crash to keep clear of a cell that may stay free, chance it.
	if err == nil && (len(b.contested) == len(b.occupied) || !slices.ContainsFunc(route.Moves, isCrash)) {
		b.plan = route.Moves
	}
}

func isCrash(move circuit.Move) bool { return move.Result == circuit.Crashed }

func (b *bot) onPlan() bool {
	return len(b.plan) > 0 && b.plan[0].From == b.pose && !b.plan[0].LandsOn(b.contested...)
}

func (b *bot) followPlan() Order {
	move := b.plan[0]
	b.plan = b.plan[1:]
	order := Order{Acceleration: move.Acceleration}
	if b.moves == 0 {
		order.Start = slices.Index(b.course.Starts, move.From.At) + 1
	}
	return order
}
