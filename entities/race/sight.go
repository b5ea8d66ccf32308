package race

import (
	"cmp"
	"slices"

	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
)

// Scores are distances to the finish, so lower is better. These outweigh any distance.
const (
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
		choices = append(choices, choice{acceleration, score})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.score, b.score) })
	luck := b.luck.Fork(uint64(b.moves))
	harmless := choices[1].score < contestedScore/2 && choices[0].score > finishScore/2
	if harmless && b.pose.Velocity != (circuit.Point{}) && luck.Chance(b.dithering) {
		return choices[1].acceleration
	}
	return choices[0].acceleration
}

// score rates a move by the best that can follow it within sight.
func (b *bot) score(distances *solver.Distances, move circuit.Move, sight int) int64 {
	switch {
	case move.Result == circuit.Finished:
		return finishScore - int64(sight)<<20
	case move.Result == circuit.Crashed:
		return crashScore
	}
	best := doomedScore + int64(move.To.Velocity.Speed())<<32
	if sight == 1 {
		best = min(best, b.scoreBraking(distances, move.To))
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

func (b *bot) scoreBraking(distances *solver.Distances, pose circuit.Pose) int64 {
	for moves := int64(0); pose.Velocity != (circuit.Point{}); moves++ {
		move := b.course.Drive(pose, pose.Velocity.Brake())
		switch move.Result {
		case circuit.Finished:
			return finishScore + moves<<10
		case circuit.Crashed:
			return crashScore
		}
		pose = move.To
	}
	return stopWeight * int64(distances.From(pose))
}
