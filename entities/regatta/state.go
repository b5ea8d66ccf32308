package regatta

import (
	"cmp"
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

// Lenient is the option to do as the official referee did where it broke its
// rules. It allows several moves by one sailor, and raising a raised sail or
// lowering a lowered one, and any collision of ships sinks the weaker.
const Lenient = "lenient"

// State is a regatta or a battle in progress.
type State struct {
	Course  *Course
	Sea     *Sea
	Round   int // the number played
	Vessels []Vessel
	// Shots are those of the last round.
	Shots []Shot

	random      physics.Rand
	lenient     bool
	hire        func(strength entities.Who) Cockpit
	hull        *physics.Shape
	checkpoints []*physics.Shape
	fleet       []*Sailing
	command     command
}

// Start launches a ship for each player. hire makes the captains for bots' seats.
func Start(course *Course, setup entities.Setup, hire func(strength entities.Who) Cockpit) *State {
	s := &State{
		Course:  course,
		Sea:     NewSea(course.Entities, course.Wind),
		random:  physics.Rand(setup.Seed),
		lenient: setup.Switch(Lenient),
		hire:    hire,
		hull:    course.Ship.Deck.Hull().Solid(Position{}),
	}
	for _, checkpoint := range course.Goal.Checkpoints {
		s.checkpoints = append(s.checkpoints, checkpoint.Shape.Solid(checkpoint.Position))
	}
	crew := course.MinCrew + s.random.IntN(course.MaxCrew-course.MinCrew+1)
	for seat, player := range setup.Players {
		model, start := course.Ship, course.Starts[seat]
		s.Vessels = append(s.Vessels, Vessel{
			Ship: Ship{
				Type: OtherShip, Position: start, Name: cmp.Or(player.Name, SeatName(entities.Seat(seat))),
				Deck: model.Deck, Fittings: slices.Clone(model.Fittings), Life: model.Life, Shape: model.Deck.Hull(),
			},
			Sailors: newCrew(model.Deck, crew, seat*crew),
			Last:    Log{Stood: make([]Cell, crew), Worked: make([]bool, len(model.Fittings))},
		})
		s.Vessels[seat].beginRound()
		s.fleet = append(s.fleet, NewSailing(s.Sea, model.Deck))
	}
	return s
}

// SeatName returns the name of a ship whose player has none.
func SeatName(seat entities.Seat) string { return "Ship " + strconv.Itoa(int(seat)+1) }

// Step plays one round.
func (s *State) Step(inputs entities.Inputs, events *entities.Events) {
	s.beginRound()
	s.takeOrders(inputs.Commands, events)
	s.landShots(events)
	s.moveShips(events)
	s.removeSunk(events)
	s.passCheckpoints(events)
	s.endIfDue(events)
}

func (s *State) beginRound() {
	s.Round++
	s.Shots = s.Shots[:0]
	for seat := range s.Sailing().All() {
		s.Vessels[seat].Rounds++
		s.Vessels[seat].beginRound()
	}
}

// beginRound makes every sailor and fitting available again.
func (v *Vessel) beginRound() {
	v.Watching = false
	v.Last = Log{From: v.Position, Stood: v.Last.Stood, Worked: v.Last.Worked, Rulings: v.Last.Rulings[:0]}
	clear(v.Last.Worked)
	for i, sailor := range v.Sailors {
		v.Last.Stood[i] = sailor.Cell
	}
}

// takeOrders obeys the first command of each ship. A ship with none, or with
// one that makes no sense, drifts under the sails that it has up.
func (s *State) takeOrders(commands []entities.Input, events *entities.Events) {
	for seat := range s.Sailing().All() {
		given := slices.IndexFunc(commands, func(input entities.Input) bool { return input.Seat == seat })
		switch {
		case given < 0 || codec.Load(commands[given].Command, &s.command) != nil:
			s.carryOut(seat, nil, events)
		case s.command.outcome == UnderWay:
			s.carryOut(seat, s.command.actions, events)
		default:
			s.Vessels[seat].Reason = oneLine(s.command.reason)
			s.end(seat, s.command.outcome, events)
		}
	}
}

// Sailing returns the seats whose ships are still on the sea.
func (s *State) Sailing() entities.Seats {
	var seats entities.Seats
	for seat := range s.Vessels {
		if s.Vessels[seat].Outcome == UnderWay {
			seats |= entities.SeatsOf(entities.Seat(seat))
		}
	}
	return seats
}

// Pace waits for every ship that is still sailing.
func (s *State) Pace() entities.Pace { return entities.Pace{Period: RoundPeriod, Waiting: s.Sailing()} }

// Transfer saves or loads the match, with all that draws its last round.
func (s *State) Transfer(c *codec.Codec) {
	codec.Range(c, &s.Round, 0, s.Course.MaxRound)
	codec.Int(c, &s.random)
	for i := range s.Vessels {
		v := &s.Vessels[i]
		v.transfer(c, s.Course)
		c.Require(v.Outcome != UnderWay || v.Rounds == s.Round, "a ship has missed a round")
	}
	codec.Slice(c, &s.Shots, len(s.Vessels)*len(s.Course.Ship.Fittings), func(shot *Shot) {
		codec.Range(c, &shot.Seat, 0, entities.Seat(len(s.Vessels)-1))
		codec.Range(c, &shot.Cannon, 0, len(s.Course.Ship.Fittings)-1)
		codec.Vec(c, &shot.From)
		codec.Vec(c, &shot.To)
		codec.Range(c, &shot.Hit, 0, entities.Seats(1<<len(s.Vessels)-1))
	})
}
