package toy

import (
	"context"
	"fmt"
	"time"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

// Guess is a game in which two seats take turns to guess each other's secret
// number. A command is one byte: first the number to hide, then each guess.
type Guess struct{}

// GuessPeriod is the time that a turn of Guess takes to show.
const GuessPeriod = 20 * time.Millisecond

// The events of Guess.
const (
	Hid     entities.EventKind = iota // private
	Guessed                           // public
)

// Info names the game.
func (Guess) Info() entities.Info { return entities.Info{Name: "guess", Rules: 1} }

// Levels has one empty level.
func (Guess) Levels() []entities.Level { return []entities.Level{{Name: "plain"}} }

// Offer has two seats.
func (Guess) Offer(entities.Level) (entities.Offer, error) {
	return entities.Offer{
		Title: "Guess", Count: 1, Modes: []string{"plain"}, SeatNames: []string{"first", "second"}, MinSeats: 2,
		PlaySeats: []entities.Who{entities.Human, entities.Easy}, SimSeats: []entities.Who{entities.Easy, entities.Easy},
	}, nil
}

// Start waits for both numbers.
func (Guess) Start(setup entities.Setup) (entities.State, error) {
	return &GuessState{Salt: physics.Rand(setup.Seed), winner: entities.Watcher}, nil
}

// Describe gives an event's numbers.
func (Guess) Describe(event entities.Event) string {
	return fmt.Sprintf("%d-%d-%d", event.Kind, event.Seat, event.Value)
}

// GuessState is a match of Guess.
type GuessState struct {
	// Numbers and Salt are the secrets.
	Numbers [2]uint8
	Salt    physics.Rand
	// Turn is 0 while the numbers are being hidden.
	Turn   int
	winner entities.Seat
}

// Transfer saves or loads the state.
func (s *GuessState) Transfer(c *codec.Codec) {
	codec.Int(c, &s.Numbers[0])
	codec.Int(c, &s.Numbers[1])
	codec.Int(c, &s.Salt)
	codec.Range(c, &s.Turn, 0, 1<<30)
	codec.Range(c, &s.winner, entities.Watcher, 1)
}

// View hides the other number until the end.
func (s *GuessState) View(seat entities.Seat) entities.State {
	view := *s
	view.Salt = 0
	for other := range view.Numbers {
		if entities.Seat(other) != seat && s.winner == entities.Watcher {
			view.Numbers[other] = 0
		}
	}
	return &view
}

// Step hides the numbers or takes a guess.
func (s *GuessState) Step(inputs entities.Inputs, events *entities.Events) {
	for _, input := range inputs.Commands {
		seat, number := input.Seat, input.Command[0]
		switch {
		case !s.Pace().Waiting.Has(seat):
		case s.Turn == 0:
			s.Numbers[seat] = number
			events.Emit(entities.Event{Kind: Hid, Seat: seat, Private: true, Value: int32(number)})
		default:
			if number == s.Numbers[1-seat] {
				s.winner = seat
			}
			events.Emit(entities.Event{Kind: Guessed, Seat: seat, Value: int32(number)})
		}
	}
	s.Turn++
}

// Pace waits for both seats, and then for each in turn.
func (s *GuessState) Pace() entities.Pace {
	if s.Turn == 0 {
		return entities.Pace{Period: GuessPeriod, Waiting: entities.SeatsOf(0, 1)}
	}
	return entities.Pace{Period: GuessPeriod, Waiting: entities.SeatsOf(entities.Seat(1 - s.Turn%2))}
}

// Outcome gives the match to the first right guess.
func (s *GuessState) Outcome() entities.Outcome {
	if s.winner == entities.Watcher {
		return entities.Outcome{}
	}
	return entities.Outcome{Over: true, Winners: entities.SeatsOf(s.winner), Winner: []string{"first", "second"}[s.winner]}
}

// NewBot returns a slow thinker that hides 5 and counts upwards.
func (s *GuessState) NewBot(seat entities.Seat, _ entities.Who) entities.Bot {
	return &guesser{seat: seat}
}

type guesser struct {
	seat entities.Seat
	turn int
}

func (b *guesser) Look(state entities.State) entities.Effort {
	if !state.Pace().Waiting.Has(b.seat) {
		return entities.Idle
	}
	b.turn = state.(*GuessState).Turn
	return entities.Slow
}

func (b *guesser) Think(context.Context) entities.Input {
	if b.turn == 0 {
		return entities.Input{Command: []byte{5}}
	}
	return entities.Input{Command: []byte{byte((b.turn + 1) / 2)}}
}
