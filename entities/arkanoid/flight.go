package arkanoid

import (
	"math"

	"quintet/physics"
)

// fly moves a ball through one tick, contact by contact, so that no speed
// carries it through anything. It reports whether it broke the special block.
func (s *State) fly(ball *Ball, c *course) (special bool) {
	ball.Last = ball.At
	ball.Idle++
	distance := c.speed
	for range maxContacts {
		move := ball.Heading.Scale(distance)
		first := s.firstObstacle(ball.At, move, c)
		if ball.At.Y >= c.rowY || ball.At.Y+move.Y >= c.rowY {
			s.meetPaddles(&first, ball.At, move, c)
		}
		ball.At = ball.At.Add(move.Scale(first.Time))
		distance = float64(distance * (1 - first.Time))
		if ball.At.Y >= c.rowY-skin {
			ball.Idle = 0
		}
		switch first.with {
		case nothing:
			return special
		case fieldEdge:
			s.bounce(ball, first.Normal, false)
		case paddleFace:
			if s.returnBall(ball, c); ball.Hold > 0 {
				return special
			}
		case s.specialID():
			s.breakSpecial(ball.Colour)
			s.bounce(ball, first.Normal, false)
			special = true
		default:
			s.strikeBlock(ball, first.with, first.Normal)
		}
	}
	return special
}

// returnBall sends a ball up from the paddle that it touches, in that paddle's
// colour. A touch with the paddle's end counts too, and lifts the ball onto it.
func (s *State) returnBall(ball *Ball, c *course) {
	reach := s.radius + skin
	touching := [2]bool{touches(c.reaches[Red], ball.At, reach), touches(c.reaches[Blue], ball.At, reach)}
	colour := s.taker(touching, ball.At.X, ball.Colour)
	if colour == Neither {
		return
	}
	paddle := &s.Paddles[colour]
	offset := (ball.At.X - paddle.X) / paddle.half()
	if onBridge := !touches(paddle.Box(), ball.At, reach); onBridge {
		offset = ball.Heading.X / widestAim
	} else if paddle.Has(Sticky) {
		ball.Hold = StickyPause
	}
	ball.At.Y, ball.Heading = c.rowY, aim(offset)
	s.paint(ball, colour)
	s.emitBall(BallReturned, ball)
	s.emitBall(BouncedY, ball)
}

// bounce mirrors a ball off a surface, or scatters it at random.
func (s *State) bounce(ball *Ball, normal physics.Vec, scatter bool) {
	const widestScatter = 1.2 // radians from the normal
	heading := ball.Heading.Reflect(normal)
	if scatter {
		heading = normal.Turn(physics.Heading(s.rand.Between(-widestScatter, widestScatter)))
	} else if ball.Idle > nudgeAfter {
		if nudged := heading.Turn(physics.Heading(s.rand.Between(-nudgeRadians, nudgeRadians))); nudged.Dot(normal) > 0 {
			heading = nudged
		}
	}
	heading = lively(heading, normal)
	if heading.X < 0 != (ball.Heading.X < 0) {
		s.emitBall(BouncedX, ball)
	}
	if heading.Y < 0 != (ball.Heading.Y < 0) {
		s.emitBall(BouncedY, ball)
	}
	ball.Heading = heading
}

// lively bends a heading away from level and from upright, but never back into
// the surface that it is leaving.
func lively(heading, normal physics.Vec) physics.Vec {
	switch {
	case math.Abs(heading.Y) < leastClimb:
		heading = physics.V(math.Copysign(complement(leastClimb), heading.X), math.Copysign(leastClimb, heading.Y))
		if heading.Dot(normal) <= 0 {
			heading.Y = -heading.Y
		}
	case math.Abs(heading.X) < leastDrift:
		heading = physics.V(math.Copysign(leastDrift, heading.X), math.Copysign(complement(leastDrift), heading.Y))
		if heading.Dot(normal) <= 0 {
			heading.X = -heading.X
		}
	case normal.X != 0 && normal.Y != 0:
		heading = heading.Unit() // Rounding at corners must not add up to a change of speed.
	}
	return heading
}
