package battleship

import (
	"time"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

// The game's name, the version of its rules, its modes and its one option.
const (
	Name         = "battleship"
	RulesVersion = 1
	ClassicMode  = "classic"
	ArsenalMode  = "arsenal"
	BlastOption  = "blast"
)

// MaxRounds ends a battle that nobody tries to win, as a draw. Emptying every
// column takes 306 shots.
const MaxRounds = 600

// How long a turn takes to show. A blast takes no longer than any other
// sinking, or the shooter could time it.
const (
	shotTime    = 700 * time.Millisecond
	sinkingTime = 1200 * time.Millisecond
	saucerTime  = 2400 * time.Millisecond
)

// SeatNames returns the names of the two seats. The first fires first.
func SeatNames() []string { return []string{"North", "South"} }

// Enemy returns the other seat.
func Enemy(seat entities.Seat) entities.Seat { return 1 - seat }

// Phase is what a battle is waiting for.
type Phase uint8

// Answering and Closing occur only against another program.
const (
	Placing   Phase = iota
	Firing          // the seat whose turn it is
	Answering       // the program, to answer the shot in the air
	Closing         // the program, to say whether its fleet went down with ours
	Over
)

// Battle is the state of a match.
type Battle struct {
	// Arsenal and Blasts are fixed by the setup.
	Arsenal, Blasts bool

	Sides [2]Side
	Phase Phase
	Turn  entities.Seat
	// Round counts from 0.
	Round int
	// Aimed is the column of the shot in the air, while Answering.
	Aimed Column
	// Manoeuvred says that this turn's one shield or voyage is spent.
	Manoeuvred bool

	showing time.Duration
	fortune physics.Rand // crates, wakes and saucers

	seed     uint64
	programs entities.Seats
	// prepared is the fleet that the first of our bots places, if it is not to choose its own.
	prepared *Fleet
}

// New returns a battle before the fleets are placed. The level's fleet, which
// may be nil, counts only among bots. A person places theirs by an order, so
// that it stays their secret whichever seat they take.
func New(setup entities.Setup, level *Fleet) *Battle {
	b := &Battle{
		Arsenal: setup.Mode == ArsenalMode, Blasts: setup.Options[BlastOption] != entities.Off,
		fortune: stream(setup.Seed, forFortune, 0), seed: setup.Seed,
	}
	if setup.Humans() == 0 {
		b.prepared = level
	}
	for seat, player := range setup.Players {
		if player.Who == entities.Program {
			b.programs |= entities.SeatsOf(entities.Seat(seat))
		}
	}
	return b
}

// Pace implements entities.State.
func (b *Battle) Pace() entities.Pace {
	pace := entities.Pace{Period: b.showing}
	switch b.Phase {
	case Placing:
		for seat := range entities.Seat(2) {
			if !b.Sides[seat].Placed {
				pace.Waiting |= entities.SeatsOf(seat)
			}
		}
	case Firing:
		pace.Waiting = entities.SeatsOf(b.Turn)
	case Answering, Closing:
		pace.Waiting = b.programs
	}
	return pace
}

// Outcome implements entities.State.
func (b *Battle) Outcome() entities.Outcome {
	outcome := entities.Outcome{Over: b.Phase == Over}
	for seat := range entities.Seat(2) {
		if outcome.Over && !b.Sides[seat].Beaten && b.Sides[Enemy(seat)].Beaten {
			outcome.Winners, outcome.Winner = entities.SeatsOf(seat), SeatNames()[seat]
		}
	}
	return outcome
}

// View implements entities.Secret. Both fleets are shown once the battle is over.
func (b *Battle) View(seat entities.Seat) entities.State { return b.SeenBy(seat) }

// SeenBy is View with its concrete type.
func (b *Battle) SeenBy(seat entities.Seat) *Battle {
	view := *b
	view.seed, view.fortune, view.prepared = 0, 0, nil
	for i, side := range b.Sides {
		view.Sides[i] = side.copy(entities.Seat(i) == seat || b.Phase == Over)
	}
	return &view
}

// Transfer implements entities.State.
func (b *Battle) Transfer(c *codec.Codec) {
	for i := range b.Sides {
		b.Sides[i].Transfer(c)
	}
	codec.Range(c, &b.Phase, Placing, Over)
	codec.Range(c, &b.Turn, 0, 1)
	codec.Range(c, &b.Round, 0, MaxRounds)
	b.Aimed.Transfer(c)
	codec.Bool(c, &b.Manoeuvred)
	codec.Range(c, &b.showing, 0, saucerTime)
	codec.Int(c, &b.fortune)
	c.Require(b.Phase != Placing || b.Pace().Waiting != 0, "placing with both fleets placed")
	c.Require(b.Phase != Answering && b.Phase != Closing || b.programs != 0, "waiting for no program")
	c.Require(b.Round < MaxRounds || b.Phase == Over, "past the last round")
}
