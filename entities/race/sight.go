package race

import (
	"cmp"
	"slices"

	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
)

// Scores are distances to the finish, so lower is better. These outweigh any distance.
const (
	corneredScore  int64 = 1 << 36
	contestedScore int64 = 1 << 40
	doomedScore    int64 = 1 << 42
	crashScore     int64 = 1 << 44
	finishScore    int64 = -1 << 30
)

// stopWeight makes where the car can stop count for more than how soon it gets there.
const stopWeight = 16

// driveBySight picks a move without a search: the one that gets furthest while
// the car can still brake in a straight line.
func (b *bot) driveBySight(distances *solver.Distances) circuit.Point {
	type choice struct {
		acceleration circuit.Point
		score        int64
	}
	var choices []choice
	for _, acceleration := range circuit.Accelerations() {
		move := b.course.Drive(b.pose, acceleration)
		score := b.score(distances, move, b.sight)
		if move.LandsOn(b.occupied...) {
			score = crashScore
		} else if move.LandsOn(b.contested...) {
			score += contestedScore
		}
		if b.cornered(move) {
			score += corneredScore
		}
		choices = append(choices, choice{acceleration, score})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.score, b.score) })
	luck := b.luck.Fork(uint64(b.moves))
	harmless := choices[1].score < corneredScore/2 && choices[0].score > finishScore/2
	if harmless && b.pose.Velocity != (circuit.Point{}) && luck.Chance(b.dithering) {
		return choices[1].acceleration
	}
	return choices[0].acceleration
}

// cornered reports whether a move, with rivals close by, leaves so few ways to
// stop that one car in the way could force a crash.
func (b *bot) cornered(move circuit.Move) bool {
	const enoughWays = 3
	near := func(rival circuit.Point) bool { return rival.Sub(move.End).Speed() <= move.To.Velocity.Speed()+2 }
	if move.Result != circuit.Moved || !slices.ContainsFunc(b.contested, near) {
		return false
	}
	ways := 0
	for _, acceleration := range circuit.Accelerations() {
		if b.brake(b.course.Drive(move.To, acceleration)).Result != circuit.Crashed {
			ways++
		}
	}
	return ways < enoughWays
}

// score rates a move by the best that can follow it within sight.
func (b *bot) score(distances *solver.Distances, move circuit.Move, sight int) int64 {
	switch move.Result {
	case circuit.Finished:
		return finishScore - int64(sight)<<20
	case circuit.Crashed:
		return crashScore
	}
	best := doomedScore + int64(move.To.Velocity.Speed())<<32
	if sight == 1 {
		best = min(best, b.scoreBraking(distances, move))
	} else {
		for _, acceleration := range circuit.Accelerations() {
			best = min(best, b.score(distances, b.course.Drive(move.To, acceleration), sight-1))
		}
	}
	if move.To.Velocity.Speed() > b.topSpeed {
		best += contestedScore
	}
	return best + int64(distances.From(move.To))
}

func (b *bot) scoreBraking(distances *solver.Distances, move circuit.Move) int64 {
	switch last := b.brake(move); last.Result {
	case circuit.Moved:
		return stopWeight * int64(distances.From(last.To))
	case circuit.Finished:
		return finishScore + int64(move.To.Velocity.Speed()-last.To.Velocity.Speed())<<10
	}
	return crashScore
}

// brake follows a move with the hardest braking, and returns the move that ends it.
func (b *bot) brake(move circuit.Move) circuit.Move {
	for move.Result == circuit.Moved && move.To.Velocity != (circuit.Point{}) {
		move = b.course.Drive(move.To, move.To.Velocity.Brake())
	}
	return move
}
