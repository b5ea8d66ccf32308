package arkanoid

import (
	"math"
	"slices"

	"quintet/physics"
)

const (
	watchedBalls = 6   // how many balls a bot keeps in mind
	stormBalls   = 500 // above this it watches none
)

// arrival is where and when something comes down to the paddles' row.
type arrival struct {
	ball  int32
	x     float64
	ticks float64
}

// within reports whether a paddle can get there in so many ticks.
func (a arrival) within(paddle *Paddle, ticks float64) bool {
	return math.Abs(a.x-paddle.X) <= paddle.half()+float64(ticks*PaddleSpeed)
}

// arrivals fills soonest, up to its capacity, with the balls that come down
// within foresight ticks. It allows for the side walls but not for blocks.
func (s *State) arrivals(soonest []arrival, foresight float64) []arrival {
	speed := s.Speed()
	for i := range s.Balls {
		ball := &s.Balls[i]
		fall := PaddleTop - s.radius - ball.At.Y
		if ball.Heading.Y <= 0 || fall < -PaddleHeight || fall >= foresight*speed*ball.Heading.Y {
			continue
		}
		distance := max(fall, 0) / ball.Heading.Y
		a := arrival{ball.ID, s.foldIntoField(ball.At.X + float64(ball.Heading.X*distance)), distance / speed}
		if len(soonest) == cap(soonest) {
			soonest = soonest[:len(soonest)-1]
		}
		place := 0
		for place < len(soonest) && soonest[place].ticks <= a.ticks {
			place++
		}
		if soonest = slices.Insert(soonest, place, a); len(soonest) == cap(soonest) {
			foresight = soonest[len(soonest)-1].ticks
		}
	}
	return soonest
}

// foldIntoField mirrors x in the side walls until it lies between them.
func (s *State) foldIntoField(x float64) float64 {
	width := FieldSize - float64(2*s.radius)
	return s.radius + math.Abs(math.Remainder(x-s.radius, 2*width))
}

// forecastHarm follows a return from x through the blocks as they stand, and
// weighs the hits that it would score. Early hits are surer, and count for more.
func (s *State) forecastHarm(x, offset float64, colour Colour) float64 {
	const stretch, stretches, doubt = 50, 40, 0.97
	c := s.course()
	at, heading := physics.V(x, c.rowY), aim(offset)
	harm, weight := 0.0, 1.0
	for range stretches {
		move := heading.Scale(stretch)
		first := s.firstObstacle(at, move, &c)
		if at = at.Add(move.Scale(first.Time)); at.Y > c.rowY {
			break
		}
		weight = float64(weight * doubt)
		if first.with == nothing {
			continue
		}
		heading = lively(heading.Reflect(first.Normal), first.Normal)
		if first.with == fieldEdge {
			continue
		}
		if block := &s.Blocks[first.with]; block.Kind == Special || block.Kind.IsTarget() && s.Harms(colour, block.Colour) {
			harm += weight
		}
	}
	return harm
}

// exposedBlock returns the place under the nearest block that a paddle can shoot.
func (s *State) exposedBlock(colour Colour) (x float64, found bool) {
	from := s.Paddles[colour].X
	for column := range s.stage.Columns {
		id := len(s.stage.Cells) - s.stage.Columns + column
		for id >= 0 && s.Blocks[id].Kind == Empty {
			id -= s.stage.Columns
		}
		if id < 0 || s.Blocks[id].Colour != colour {
			continue
		}
		if under := s.BlockBox(id).Centre().X; !found || math.Abs(under-from) < math.Abs(x-from) {
			x, found = under, true
		}
	}
	return x, found
}
