package solver

import (
	"context"
	"slices"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

// retrace walks back from the finish through the layers. The search keeps no
// links: the move before is whichever one the move rule says leads here.
func (s *search) retrace(ctx context.Context) (Route, error) {
	route := Route{Cost: len(s.layers)}
	d := *s.finish
	for cost := route.Cost - circuit.MoveCost; cost > 0; {
		if err := entities.Yield(ctx); err != nil {
			return Route{}, err
		}
		before := s.before(d, cost)
		move := s.follow(before)
		route.Moves = append(route.Moves, s.steer(move.To, d))
		d, cost = before, cost-move.Cost()
	}
	first := slices.IndexFunc(s.query.From, d.follows)
	route.Moves = append(route.Moves, s.steer(s.query.From[first], d))
	slices.Reverse(route.Moves)
	return route, nil
}

// before returns a departure that leads to d at the given cost. Of several it
// takes the one that needs the least steering, which makes a smooth line.
func (s *search) before(d departure, cost int) departure {
	var best departure
	least := -1
	consider := func(layer int, result circuit.Result) {
		for _, c := range s.layers[layer] {
			candidate, ok := s.carOf(c, d, result)
			if !ok {
				continue
			}
			move := s.follow(candidate)
			steering := d.Velocity.Sub(move.To.Velocity)
			if move.Result == result && d.follows(move.To) && (least < 0 || steering.Dot(steering) < least) {
				best, least = candidate, steering.Dot(steering)
			}
		}
	}
	consider(cost-circuit.MoveCost, circuit.Moved)
	if least < 0 {
		consider(cost-circuit.CrashCost, circuit.Crashed)
	}
	return best
}

// carOf returns the one car of a convoy that could end a move with that result on d's cell.
func (s *search) carOf(c convoy, d departure, result circuit.Result) (departure, bool) {
	at, velocity := d.At, c.velocity()
	if result == circuit.Moved {
		if velocity.Sub(d.Velocity).Speed() > 1 {
			return departure{}, false
		}
		at = at.Sub(velocity)
	}
	a := s.accounts[c.account]
	corner, car := locate(at)
	return departure{at, velocity, a.taken}, corner == a.corner && c.cars&car != 0
}

// follows reports whether a car in a pose can make this departure.
func (d departure) follows(pose circuit.Pose) bool {
	return pose.At == d.At && pose.Taken == d.Taken && d.Velocity.Sub(pose.Velocity).Speed() <= 1
}

func (s *search) steer(pose circuit.Pose, d departure) circuit.Move {
	return s.course.Drive(pose, d.Velocity.Sub(pose.Velocity))
}
