package race

import (
	rules "quintet/entities/race"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

// ghost is the player's best run, which keeps step with the car in focus.
type ghost struct{ car rules.Car }

// newGhost returns nil if there is no run to race against.
func newGhost(env stage.Env) *ghost {
	if env.BestRun == nil {
		return nil
	}
	match, err := env.BestRun.Final(env.Game.Rules)
	if err != nil {
		return nil
	}
	race := match.State.(*rules.State)
	if seat, ok := bestFinisher(race, match.Setup.Humans()); ok {
		return &ghost{race.Cars[seat]}
	}
	return nil
}

func (v *view) drawGhost(m moment) {
	if v.ghost == nil {
		return
	}
	moves := v.gliders[m.focus()].moves
	// Between two moves it is at the end of the last, and so still faces that way.
	move, part, ok := moveAt(&v.ghost.car, max(0, moves-1e-6))
	if !ok {
		return
	}
	_, steady := glideSeconds(m.race)
	colour := gfx.Ink.Mix(tarmacColour, 0.25)
	v.drawTrail(&v.ghost.car, moves, along(move, part, steady), colour.Fade(0.45), 0.06)
	v.drawCar(along(move, part, steady), move.Target().Sub(move.From.At).Vec().Angle(), colour, 0.65)
}
