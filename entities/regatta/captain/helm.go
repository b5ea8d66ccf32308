package captain

import (
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

// move is one round's choice.
type move struct {
	rowers int
	turn   float64
	sails  bool
}

// helm knows which moves a crew can make, by counting hands. Where they stand
// matters only in the coming round, and for that the crew planner is asked.
type helm struct {
	oars, port, starboard int
	hands, mostRowers     int
	rudder                bool
	sails                 int // that can be worked
	wind                  physics.Vec
	// turns are the rotations that are always worth a try.
	turns []float64
}

func newHelm(ship *regatta.Ship, sailors []regatta.Sailor, wind regatta.Wind, skill skill) *helm {
	h := &helm{oars: max(1, ship.Count(regatta.Oar)), hands: len(sailors)}
	h.mostRowers = max(2, int(math.Round(skill.effort*float64(h.oars))))
	reach := regatta.MaxWalk
	if h.hands > h.oars {
		reach *= 2 // A spare hand is on the way.
	}
	for _, fitting := range ship.Fittings {
		inReach := slices.ContainsFunc(sailors, func(s regatta.Sailor) bool { return s.Walk(fitting.Cell) <= reach })
		switch {
		case fitting.Type == regatta.Oar && ship.Deck.Side(fitting.Cell) == regatta.Port:
			h.port++
		case fitting.Type == regatta.Oar:
			h.starboard++
		case fitting.Type == regatta.Rudder:
			h.rudder = h.rudder || inReach || ship.Count(regatta.Oar) == 0
		case fitting.Type == regatta.Sail && (skill.sails && wind.Strength != 0 || ship.Count(regatta.Oar) == 0):
			h.sails++
		}
	}
	if h.sails > 0 {
		h.wind = physics.Heading(wind.Orientation).Scale(wind.Strength)
	}
	h.listTurns()
	return h
}

// listTurns has the most that each imbalance of the oars can turn, thinned out on a large ship.
func (h *helm) listTurns() {
	const mostImbalances = 5
	rudder := 0.0
	if h.rudder {
		rudder = regatta.MaxRudder
		h.turns = []float64{rudder, -rudder, rudder / 2, -rudder / 2}
	}
	most := min(max(h.port, h.starboard), h.hands)
	for n := most; n > 0; n -= (most + mostImbalances - 1) / mostImbalances {
		turn := h.oarTurn(n) + rudder
		h.turns = append(h.turns, turn, -turn)
	}
}

func (h *helm) oarTurn(imbalance int) float64 { return math.Pi * float64(imbalance) / float64(h.oars) }

// mostTurn returns the greatest rotation of one round.
func (h *helm) mostTurn() float64 { return slices.Max(append(h.turns, regatta.MaxRudder/2)) }

// topSpeed returns the oars' speed on a straight line.
func (h *helm) topSpeed() float64 {
	return h.drive(h.fit(move{rowers: h.oars}, false)).Oars
}

func (h *helm) drive(m move) regatta.Drive {
	drive := regatta.Drive{Oars: regatta.OarSpeed * float64(m.rowers) / float64(h.oars), Rotation: m.turn}
	if m.sails {
		drive.Sails = 1
	}
	return drive
}

func (h *helm) intent(m move, duties regatta.Intent) regatta.Intent {
	duties.Speed, duties.Turn, duties.Sails = float64(m.rowers)/float64(h.oars), m.turn, h.drive(m).Sails
	return duties
}

// fit returns the move that the crew can make with the turn nearest to the one
// wanted, and then with the most rowers up to those wanted.
func (h *helm) fit(wanted move, sailsUp bool) move {
	if !h.rudder {
		return h.byOars(wanted, sailsUp)
	}
	hands := h.freeHands(wanted, sailsUp) - 1
	if hands < 0 {
		return move{sails: wanted.sails}
	}
	const hair = 1e-9
	side, other := h.starboard, h.port
	if wanted.turn < 0 {
		side, other = other, side
	}
	turn := math.Abs(wanted.turn)
	least := max(0, int(math.Ceil((turn-regatta.MaxRudder)*float64(h.oars)/math.Pi-hair)))
	if most := min(side, hands); least > most {
		return move{most, math.Copysign(h.oarTurn(most)+regatta.MaxRudder, wanted.turn), wanted.sails}
	}
	fitted := move{least, wanted.turn, wanted.sails}
	for rowers := min(wanted.rowers, hands, h.mostRowers, side+other); rowers > least; rowers-- {
		outer := max((rowers+least+1)/2, rowers-other)
		if least == 0 {
			outer = min(outer, side)
		}
		if outer <= side && math.Abs(h.oarTurn(2*outer-rowers)-turn) <= regatta.MaxRudder+hair {
			fitted.rowers = rowers
			break
		}
	}
	return fitted
}

// byOars is fit with nobody at the rudder.
func (h *helm) byOars(wanted move, sailsUp bool) move {
	hands := max(0, h.freeHands(wanted, sailsUp))
	nearest := int(math.Round(physics.Clamp(wanted.turn, -math.Pi, math.Pi) * float64(h.oars) / math.Pi))
	imbalance := physics.Clamp(nearest, -min(h.port, hands), min(h.starboard, hands))
	port, starboard := max(0, -imbalance), max(0, imbalance)
	pairs := max(0, min(h.port-port, h.starboard-starboard, (min(wanted.rowers, hands, h.mostRowers)-port-starboard)/2))
	return move{port + starboard + 2*pairs, h.oarTurn(imbalance), wanted.sails}
}

func (h *helm) freeHands(m move, sailsUp bool) int {
	if m.sails != sailsUp {
		return h.hands - h.sails
	}
	return h.hands
}

// options appends the moves worth trying with one turn: the quickest ways to
// make it and, if slow, gentler ones.
func (h *helm) options(moves []move, from *node, turn float64, slow bool, random *physics.Rand) []move {
	add := func(m move) {
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	fair := h.sails > 0 && h.wind.Dot(physics.Heading(from.pose.Orientation+float64(turn/2))) > 0
	wanted := move{h.oars, turn, fair}
	quickest := h.fit(wanted, from.sails)
	add(quickest)
	if unsteered := h.byOars(wanted, from.sails); unsteered.rowers > quickest.rowers {
		add(unsteered)
	}
	if untrimmed := h.fit(move{h.oars, turn, from.sails}, from.sails); untrimmed.rowers > quickest.rowers {
		add(untrimmed)
	}
	if slow {
		const gears = 3
		for gear := range gears {
			rowers := int((float64(gear) + random.Float()) / gears * float64(quickest.rowers))
			add(h.fit(move{rowers, turn, h.sails > 0 && gear > 0 && random.Chance(0.75) == fair}, from.sails))
		}
	}
	return moves
}

// escapes appends the ways out of a tight corner: lying still, turning on the
// spot, and letting a foul wind push the ship astern.
func (h *helm) escapes(moves []move, from *node) []move {
	moves = append(moves, move{})
	if h.rudder {
		moves = append(moves, move{turn: regatta.MaxRudder}, move{turn: -regatta.MaxRudder})
	}
	if h.wind.Dot(from.heading) < 0 {
		moves = append(moves, move{sails: true})
	}
	return moves
}
