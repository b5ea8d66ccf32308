package arkanoid

import (
	"slices"

	"quintet/entities"
	"quintet/physics"
)

// Ball flies at the speed that all balls share.
type Ball struct {
	At      physics.Vec
	Last    physics.Vec // a tick ago, for drawing; not saved
	Heading physics.Vec // a unit vector; for a held ball, the way that it will leave
	ID      int32
	Idle    int16 // ticks since it reached the paddles' row or did damage
	Hold    int16 // ticks for which the paddle of its colour still carries it
	Colour  Colour
}

// Speed returns how far each ball goes in a tick.
func (s *State) Speed() float64 {
	switch {
	case s.Active(Fast):
		return float64(s.stage.Speed * fastFactor)
	case s.Active(Slow):
		return float64(s.stage.Speed * slowFactor)
	}
	return s.stage.Speed
}

// placeStartingBalls gives each paddle a ball, and strews any more below the blocks.
func (s *State) placeStartingBalls() {
	const spare = 64 // so that the balls of special blocks need no new memory
	s.Balls = slices.Grow(s.Balls[:0], s.stage.Balls+spare)
	first := s.randomColour()
	top := s.BlockBox(s.specialID()).Max.Y + s.radius
	for i := range s.stage.Balls {
		if i < len(s.Paddles) {
			s.serveNew(first^Colour(i), 1)
			continue
		}
		at := physics.V(s.rand.Between(s.radius, FieldSize-s.radius), s.rand.Between(top, PaddleTop-s.radius))
		s.addBall(Ball{At: at, Heading: aim(s.rand.Between(-1, 1)), Colour: s.randomColour()})
	}
}

func (s *State) addBall(ball Ball) {
	if len(s.Balls) < maxBalls {
		s.nextBall++
		ball.ID, ball.Last = s.nextBall, ball.At
		s.Balls = append(s.Balls, ball)
	}
}

func (s *State) serveNew(colour Colour, pause int16) {
	ball := Ball{Colour: colour}
	s.handToPaddle(&ball, pause)
	s.addBall(ball)
}

// handToPaddle puts a ball on the paddle of its colour, off centre.
func (s *State) handToPaddle(ball *Ball, pause int16) {
	offset := s.rand.Between(0.2, 0.5)
	if s.rand.Chance(0.5) {
		offset = -offset
	}
	ball.Heading, ball.Hold, ball.Idle = aim(offset), pause, 0
	s.carry(ball)
	ball.Last = ball.At
}

// carry keeps a held ball at the place on its paddle that matches its heading.
func (s *State) carry(ball *Ball) {
	paddle := &s.Paddles[ball.Colour]
	x := paddle.X + float64(ball.Heading.X/widestAim*paddle.half())
	ball.Last, ball.At = ball.At, physics.V(physics.Clamp(x, s.radius, FieldSize-s.radius), PaddleTop-s.radius)
}

func (s *State) moveBalls(held []entities.Held) {
	course := s.course()
	// The balls that a special block releases join the slice, and fly from the next tick on.
	for i := range len(s.Balls) {
		switch ball := &s.Balls[i]; {
		case ball.Hold > 0:
			s.holdOrLaunch(ball, held[ball.Colour]&Launch != 0)
		case ball.Idle >= recallAfter:
			s.emitBall(BallRecalled, ball)
			s.handToPaddle(ball, recallPause)
		default:
			if s.fly(ball, &course) {
				s.releaseSpecialBalls()
			}
		}
	}
}

func (s *State) holdOrLaunch(ball *Ball, launch bool) {
	s.carry(ball)
	if ball.Hold--; launch || ball.Hold == 0 {
		ball.Hold = 0
		s.emitBall(BallServed, ball)
	}
}

// loseFallenBalls removes them in co-op. In versus the other player serves them.
func (s *State) loseFallenBalls() {
	if s.stage.Floor {
		return
	}
	kept := s.Balls[:0]
	for i := range s.Balls {
		ball := &s.Balls[i]
		if ball.At.Y > FieldSize+s.radius {
			s.emitBall(BallLost, ball)
			if !s.Versus {
				continue
			}
			s.paint(ball, ball.Colour.Other())
			s.handToPaddle(ball, ServePause)
		}
		kept = append(kept, *ball)
	}
	s.Balls = kept
}

func (s *State) paint(ball *Ball, colour Colour) {
	if ball.Colour != colour {
		ball.Colour = colour
		s.emitBall(BallPainted, ball)
	}
}

func (s *State) randomColour() Colour { return Colour(s.rand.IntN(2)) }
