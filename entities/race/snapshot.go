package race

import (
	"quintet/entities"
	"quintet/entities/codec"
	"quintet/entities/race/circuit"
)

const (
	maxMoves = 1 << 26
	// maxSpeed is more than the longest straight allows.
	maxSpeed = 100
)

// Transfer saves or loads the race.
func (s *State) Transfer(c *codec.Codec) {
	for i := range s.Cars {
		s.transferCar(c, &s.Cars[i])
	}
	codec.Range(c, &s.Turn, 0, entities.Seat(len(s.Cars)-1))
	codec.Range(c, &s.Countdown, 0, countdownBeats+1)
	c.Require(s.RealTime() || s.racing() == 0 || s.racing().Has(s.Turn), "the turn of a car that is not racing")
}

func (s *State) transferCar(c *codec.Codec, car *Car) {
	s.transferPose(c, &car.Pose)
	codec.Range(c, &car.Status, Racing, Retired)
	codec.Range(c, &car.Moves, 0, maxMoves)
	codec.Range(c, &car.Crashes, 0, car.Moves)
	codec.Bool(c, &car.Hinted)
	crashes := 0
	codec.Slice(c, &car.Trail, min(maxTrail, car.Moves), func(move *circuit.Move) {
		s.transferMove(c, move)
		if move.Result == circuit.Crashed {
			crashes++
		}
	})
	c.Require(crashes <= car.Crashes && len(car.Trail)-crashes <= car.Moves-car.Crashes, "a trail that is not the car's")
}

// transferMove leaves out what the move rule can work out again.
func (s *State) transferMove(c *codec.Codec, move *circuit.Move) {
	s.transferPose(c, &move.From)
	transferPoint(c, &move.Acceleration, circuit.Pt(-1, -1), circuit.Pt(1, 1))
	crashed := move.Result == circuit.Crashed
	codec.Bool(c, &crashed)
	if c.Loading() {
		if *move = s.Course.Drive(move.From, move.Acceleration); crashed {
			*move = move.Crash(move.End)
		}
	}
}

func (s *State) transferPose(c *codec.Codec, pose *circuit.Pose) {
	transferPoint(c, &pose.At, circuit.Point{}, circuit.Pt(s.Course.Cols-1, s.Course.Rows-1))
	transferPoint(c, &pose.Velocity, circuit.Pt(-maxSpeed, -maxSpeed), circuit.Pt(maxSpeed, maxSpeed))
	codec.Range(c, &pose.Taken, 0, len(s.Course.Checkpoints))
	c.Require(s.Course.At(pose.At) != circuit.Wall, "a car in a wall")
}

func transferPoint(c *codec.Codec, p *circuit.Point, lo, hi circuit.Point) {
	codec.Range(c, &p.X, lo.X, hi.X)
	codec.Range(c, &p.Y, lo.Y, hi.Y)
}
