package arkanoid

import "quintet/physics"

// grant gives a paddle an extra that it caught at a place.
func (s *State) grant(colour Colour, extra Extra, at physics.Vec) {
	if extra == Surprise {
		extra = s.randomExtra()
	}
	s.emit(ExtraCaught, colour, 0, int(extra), at)
	paddle := &s.Paddles[colour]
	s.Scores[colour] += extra.Traits().Points
	paddle.Timers[extra] = max(paddle.Timers[extra], int16(extra.Traits().Seconds*Second))
	switch extra {
	case Wider:
		paddle.resize(1)
	case Narrower:
		paddle.resize(-1)
	case Life:
		s.Lives = min(s.Lives+1, MaxLives)
	case ExtraBall:
		s.serveNew(colour, 1)
	case Fast:
		s.endExtra(Slow)
	case Slow:
		s.endExtra(Fast)
	case GoodMagnet:
		paddle.Timers[BadMagnet] = 0
	case BadMagnet:
		paddle.Timers[GoodMagnet] = 0
	case Joker:
		s.collectGoodDrops(colour)
	case Reset:
		s.endExtras()
	case Prolong:
		s.prolongExtras()
	case Swap, Claim:
		s.repaintBalls(extra, colour)
	}
}

func (s *State) repaintBalls(extra Extra, catcher Colour) {
	for i := range s.Balls {
		switch ball := &s.Balls[i]; {
		case ball.Hold > 0: // It touches a paddle, and so keeps that colour.
		case extra == Swap:
			s.paint(ball, ball.Colour.Other())
		default:
			s.paint(ball, catcher)
		}
	}
}

func (s *State) wearOffExtras() {
	for _, colour := range Colours() {
		paddle := &s.Paddles[colour]
		for extra, left := range &paddle.Timers {
			if left > 0 {
				paddle.Timers[extra]--
			}
			if left == 1 {
				s.emit(ExtraEnded, colour, 0, extra, paddle.Box().Centre())
			}
		}
	}
}

func (s *State) prolongExtras() {
	for _, colour := range Colours() {
		timers := &s.Paddles[colour].Timers
		for extra, left := range timers {
			if left > 0 && Extra(extra) != Freeze { // A paddle frozen for that long would lose the ball for sure.
				timers[extra] = min(left+prolongation, longestTimer)
			}
		}
	}
}

func (s *State) endExtra(extra Extra) {
	s.Paddles[Red].Timers[extra], s.Paddles[Blue].Timers[extra] = 0, 0
}

func (s *State) endExtras() {
	for _, colour := range Colours() {
		paddle := &s.Paddles[colour]
		clear(paddle.Timers[:])
		paddle.resize(-paddle.Size)
	}
}
