// Package race is vector racing: up to eight cars on one course, turn by turn
// or to a beat, and the bots that drive them. Package circuit has the rule for
// a single move. It knows nothing of track files or of the screen.
package race

import (
	"time"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/physics"
)

// MaxCars is the most cars in a race.
const MaxCars = 8

const (
	// A round of turns takes this long however many cars share it. People set
	// their own pace; bots alone go slowly enough to be watched.
	playedRound  = 120 * time.Millisecond
	watchedRound = 420 * time.Millisecond

	countdownBeats = 3

	// The flag falls on a car whose moves pass flagFactor times the leader's final cost plus flagMargin.
	flagFactor = 3
	flagMargin = 50
)

// Config is what a race is started with.
type Config struct {
	Course *circuit.Course
	// Seats is the number of cars.
	Seats int
	// Beat is the time between moves in real time, and 0 for a race by turns.
	Beat time.Duration
	// Watched says that no person drives.
	Watched bool
	Seed    uint64
}

// State is a race in progress.
type State struct {
	Config
	// Solver is shared by all who ask about this course.
	Solver *solver.Solver

	Cars []Car
	// Turn is the seat that moves next in a race by turns.
	Turn entities.Seat
	// Countdown is the beats left before a race in real time begins.
	Countdown int
}

// New spreads the cars evenly over the start cells, of which there must be one.
func New(config Config) *State {
	s := &State{Config: config, Solver: solver.New(config.Course), Cars: make([]Car, config.Seats)}
	starts := config.Course.Starts
	for i := range s.Cars {
		s.Cars[i].At = starts[((2*i+1)*len(starts)-1)/(2*len(s.Cars))]
	}
	if s.RealTime() {
		s.Countdown = countdownBeats + 1
	}
	return s
}

// RealTime reports whether moves are taken on a beat.
func (s *State) RealTime() bool { return s.Beat > 0 }

// Alone reports whether there is only one car.
func (s *State) Alone() bool { return len(s.Cars) == 1 }

// Pace waits for the car whose turn it is, or for the beat.
func (s *State) Pace() entities.Pace {
	racing := s.racing()
	if s.RealTime() || racing == 0 {
		return entities.Pace{Period: max(s.Beat, playedRound)}
	}
	return entities.Pace{Period: s.Round() / time.Duration(racing.Count()), Waiting: entities.SeatsOf(s.Turn)}
}

// Round returns the least time between two moves of one car.
func (s *State) Round() time.Duration {
	switch {
	case s.RealTime():
		return s.Beat
	case s.Watched:
		return watchedRound
	}
	return playedRound
}

// Outcome is a win for the lowest cost, once no car is racing.
func (s *State) Outcome() entities.Outcome {
	if s.racing() != 0 {
		return entities.Outcome{}
	}
	outcome := entities.Outcome{Over: true}
	outcome.Winners, _ = s.leaders()
	if outcome.Winners.Count() == 1 {
		outcome.Winner = SeatName(outcome.Winners.First())
	}
	return outcome
}

func (s *State) racing() entities.Seats {
	var seats entities.Seats
	for seat := range s.Cars {
		if s.Cars[seat].Status == Racing {
			seats |= entities.SeatsOf(entities.Seat(seat))
		}
	}
	return seats
}

// leaders returns the finished cars with the lowest cost.
func (s *State) leaders() (seats entities.Seats, cost int) {
	for seat := range s.Cars {
		car := &s.Cars[seat]
		if car.Status != Finished || seats != 0 && car.Cost() > cost {
			continue
		}
		if car.Cost() != cost {
			seats, cost = 0, car.Cost()
		}
		seats |= entities.SeatsOf(entities.Seat(seat))
	}
	return seats, cost
}

// NewBot returns a driver for a seat.
func (s *State) NewBot(seat entities.Seat, strength entities.Who) entities.Bot {
	return &bot{
		seat: seat, style: styleOf(strength), course: s.Course, solver: s.Solver,
		realTime: s.RealTime(), luck: physics.Rand(s.Seed).Fork(uint64(seat)),
	}
}
