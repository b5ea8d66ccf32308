package race

import (
	"quintet/entities"
	"quintet/entities/codec"
	"quintet/entities/race/circuit"
)

// Step plays one car's turn or, in real time, one beat.
func (s *State) Step(inputs entities.Inputs, events *entities.Events) {
	if s.RealTime() {
		s.playBeat(inputs.Held, events)
	} else {
		s.playTurn(inputs.Commands, events)
	}
}

func (s *State) playTurn(commands []entities.Input, events *entities.Events) {
	for _, command := range commands {
		var order Order
		if command.Seat != s.Turn || s.Cars[s.Turn].Status != Racing || codec.Load(command.Command, &order) != nil {
			continue
		}
		if order.Action == Undo {
			s.undo(events)
			return
		}
		s.obey(s.Turn, order, events)
		s.flagStragglers(events)
		s.passTurn()
		return
	}
}

// playBeat moves every car, in the order of their seats.
func (s *State) playBeat(held []entities.Held, events *entities.Events) {
	counting := s.countDown(events)
	for seat := range s.racing().All() {
		order := HeldOrder(held[seat])
		// Alone, the clock waits for the driver.
		waiting := s.Alone() && s.Cars[seat].OnGrid() && order.Action == Drive && order.Acceleration == circuit.Point{}
		if counting || waiting {
			s.Cars[seat].Pose = s.PoseFor(seat, order)
		} else {
			s.obey(seat, order, events)
		}
	}
	s.flagStragglers(events)
}

func (s *State) countDown(events *entities.Events) (counting bool) {
	if s.Countdown == 0 {
		return false
	}
	s.Countdown--
	events.Emit(entities.Event{Kind: CountedDown, Seat: entities.Watcher, Value: int32(s.Countdown)})
	return true
}

func (s *State) obey(seat entities.Seat, order Order, events *entities.Events) {
	if order.Action == Retire {
		s.retire(seat, events)
		return
	}
	car, move := &s.Cars[seat], s.Try(seat, order)
	car.Hinted = car.Hinted || order.Hinted
	car.take(move)

	emit := func(kind entities.EventKind, value int) {
		events.Emit(entities.Event{Kind: kind, Seat: seat, At: move.End.Vec(), Value: int32(value)})
	}
	speed := move.From.Velocity.Add(move.Acceleration).Speed()
	if move.Result == circuit.Crashed {
		emit(CarCrashed, speed)
		return
	}
	emit(CarMoved, speed)
	for taken := move.From.Taken; taken < move.To.Taken; taken++ {
		emit(CheckpointTaken, taken+1)
	}
	if move.Result == circuit.Finished {
		emit(CarFinished, car.Cost())
	}
}

// PoseFor returns the pose from which a seat's car would carry out an order.
func (s *State) PoseFor(seat entities.Seat, order Order) circuit.Pose {
	car := &s.Cars[seat]
	if car.OnGrid() && order.Start > 0 && order.Start <= len(s.Course.Starts) {
		return circuit.Pose{At: s.Course.Starts[order.Start-1]}
	}
	return car.Pose
}

// Try returns the move that an order would make now. Landing on another car is
// a crash; staying on a shared cell is not landing.
func (s *State) Try(seat entities.Seat, order Order) circuit.Move {
	move := s.Course.Drive(s.PoseFor(seat, order), order.Acceleration)
	for other := range s.Rivals(seat).All() {
		if move.LandsOn(s.Cars[other].At) {
			return move.Crash(move.End)
		}
	}
	return move
}

// Rivals returns the other cars on the track.
func (s *State) Rivals(seat entities.Seat) entities.Seats {
	return s.racing() &^ entities.SeatsOf(seat)
}

// CanUndo reports whether an Undo would take a move back.
func (s *State) CanUndo() bool {
	return s.Alone() && !s.RealTime() && s.Cars[0].Status == Racing && len(s.Cars[0].Trail) > 0
}

func (s *State) undo(events *entities.Events) {
	if s.CanUndo() {
		s.Cars[0].takeBack()
		events.Emit(entities.Event{Kind: MoveUndone, At: s.Cars[0].At.Vec()})
	}
}

func (s *State) retire(seat entities.Seat, events *entities.Events) {
	s.Cars[seat].Status = Retired
	events.Emit(entities.Event{Kind: CarRetired, Seat: seat, At: s.Cars[seat].At.Vec()})
}

// flagStragglers keeps a lost or abandoned car from holding up the result for ever.
func (s *State) flagStragglers(events *entities.Events) {
	leaders, cost := s.leaders()
	if leaders == 0 {
		return
	}
	for seat := range s.racing().All() {
		if s.Cars[seat].Moves > flagFactor*cost+flagMargin {
			s.retire(seat, events)
		}
	}
}

func (s *State) passTurn() {
	for range s.Cars {
		if s.Turn = (s.Turn + 1) % entities.Seat(len(s.Cars)); s.Cars[s.Turn].Status == Racing {
			return
		}
	}
}
