package arkanoid

import "quintet/entities"

// beginStage starts the first stage from index on that has anything to clear.
func (s *State) beginStage(index int) {
	for index < len(s.Set.Stages)-1 && s.Set.Stages[index].Targets() == 0 {
		index++
	}
	s.useStage(index)
	s.Clock = 0
	s.layBlocks()
	s.serve(StageCountdown)
	s.emit(StageBegun, Neither, index, 0, centre())
}

// serve clears the air and puts the stage's balls in place for a countdown.
func (s *State) serve(countdown int) {
	s.Phase, s.Pause, s.Stall = Serving, countdown, 0
	s.Drops, s.Shots, s.Combos = s.Drops[:0], s.Shots[:0], [2]Combo{}
	s.endExtras()
	s.placeStartingBalls()
}

func (s *State) countDown() {
	if s.Pause%Second == 0 {
		s.emit(Counted, Neither, 0, s.Pause/Second, centre())
	}
	for i := range s.Balls {
		if ball := &s.Balls[i]; ball.Hold > 0 {
			s.carry(ball)
		}
	}
	if s.Pause--; s.Pause <= 0 {
		s.Phase, s.Pause = Playing, 0
	}
}

// judge ends the stage, a life or the match.
func (s *State) judge() {
	left := s.LivesLeft()
	timeUp := s.stage.Time > 0 && s.Clock >= s.stage.Time*Second
	conceded := s.Stall >= concedeAfter
	switch {
	case s.Versus && (left[Red] == 0 || left[Blue] == 0 || conceded):
		s.finish(ahead(left[Blue] - left[Red]))
	case s.Versus && timeUp:
		s.finish(ahead(s.Scores[Red] - s.Scores[Blue]))
	case left == [2]int{} || timeUp || conceded:
		s.clearStage(!conceded)
	case len(s.Balls) == 0:
		s.spendLife()
	}
}

// ahead returns the winner, given red's lead.
func ahead(lead int) entities.Seats {
	switch {
	case lead > 0:
		return entities.SeatsOf(Red.Seat())
	case lead < 0:
		return entities.SeatsOf(Blue.Seat())
	}
	return 0
}

func (s *State) clearStage(earned bool) {
	points := 0
	if earned {
		points = stagePoints
	}
	s.Scores[Red] += points / 2
	s.Scores[Blue] += points / 2
	s.emit(StageCleared, Neither, s.StageIndex, points, centre())
	if s.StageIndex == len(s.Set.Stages)-1 {
		s.finish(entities.SeatsOf(Red.Seat(), Blue.Seat()))
		return
	}
	s.Phase, s.Pause = Cleared, ClearedPause
	s.Balls, s.Drops, s.Shots = s.Balls[:0], s.Drops[:0], s.Shots[:0]
	s.endExtras()
}

func (s *State) awaitNextStage() {
	if s.Pause--; s.Pause <= 0 {
		s.beginStage(min(s.StageIndex+1, len(s.Set.Stages)-1))
	}
}

func (s *State) spendLife() {
	s.Lives = max(s.Lives-1, 0)
	s.emit(LifeLost, Neither, 0, s.Lives, centre())
	if s.Lives == 0 {
		s.finish(0)
		return
	}
	s.serve(ServePause)
}

func (s *State) finish(winners entities.Seats) { s.Phase, s.Winners = Over, winners }
