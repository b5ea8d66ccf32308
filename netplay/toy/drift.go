// Package toy has two tiny games for testing the engine: Drift runs in real
// time, and Guess takes turns and keeps secrets. Only tests import it.
package toy

import (
	"context"
	"fmt"
	"time"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/physics"
)

// Catalog returns both games.
func Catalog() entities.Catalog { return entities.Catalog{Drift{}, Guess{}} }

// Drift is a game in which each seat walks along a line until time is up.
type Drift struct {
	// Revision is added to the version of the rules, and to the length of a step.
	Revision int
	// Unpredicted turns prediction off.
	Unpredicted bool
}

// What a seat of Drift can hold.
const (
	Left entities.Held = 1 + iota
	Right
)

// Panic is the command that crashes Drift. Every other command is counted.
const Panic = "panic"

// The events of Drift.
const (
	Beat entities.EventKind = iota // every tenth tick
	Commanded
)

// DriftLevel returns a level that lasts some ticks, whose state has extra bytes
// of ballast, and whose every tick takes at least cost.
func DriftLevel(ticks int, period time.Duration, ballast int, cost time.Duration) entities.Level {
	return entities.Level{Name: "custom", Data: fmt.Appendf(nil, "%d %d %d %d", ticks, period, ballast, cost)}
}

// Info names the game.
func (d Drift) Info() entities.Info {
	return entities.Info{Name: "drift", Rules: 1 + d.Revision, Predicted: !d.Unpredicted}
}

// Levels has a level of one minute and one of half a second.
func (Drift) Levels() []entities.Level {
	long, short := DriftLevel(3600, time.Second/60, 0, 0), DriftLevel(30, time.Second/60, 0, 0)
	long.Name, short.Name = "long", "short"
	return []entities.Level{long, short}
}

// Offer has two to four seats.
func (d Drift) Offer(level entities.Level) (entities.Offer, error) {
	_, err := d.Start(entities.Setup{Level: level})
	return entities.Offer{
		Title: "Drift", Count: 1, Modes: []string{"far", "near"},
		Options:   []entities.Option{{Name: "wind", Values: []string{entities.Off, entities.On}}},
		SeatNames: []string{"north", "south", "east", "west"}, MinSeats: 2,
		PlaySeats: []entities.Who{entities.Human, entities.Human}, SimSeats: []entities.Who{entities.Easy, entities.Easy},
	}, err
}

// Start reads the level.
func (d Drift) Start(setup entities.Setup) (entities.State, error) {
	s := &DriftState{Walkers: make([]Walker, len(setup.Players)), rand: physics.Rand(setup.Seed), stride: 1 + d.Revision}
	var ballast int
	_, err := fmt.Sscan(string(setup.Level.Data), &s.Left, &s.period, &ballast, &s.cost)
	if err != nil || ballast < 0 || ballast > 1<<24 {
		return nil, fmt.Errorf("%s: not a level of drift", setup.Level.Name)
	}
	s.ballast = make([]byte, ballast)
	for i := range s.ballast {
		s.ballast[i] = byte(s.rand.Uint64())
	}
	return s, nil
}

// Describe gives an event's numbers.
func (Drift) Describe(event entities.Event) string {
	return fmt.Sprintf("%d-%d", event.Kind, event.Value)
}

// Walker is one seat of Drift.
type Walker struct{ X, Commands int }

// DriftState is a match of Drift.
type DriftState struct {
	Walkers []Walker
	// Left is the ticks to go.
	Left int

	rand         physics.Rand
	ballast      []byte
	stride       int
	period, cost time.Duration
}

// Transfer saves or loads the state.
func (s *DriftState) Transfer(c *codec.Codec) {
	for i := range s.Walkers {
		codec.Int(c, &s.Walkers[i].X)
		codec.Int(c, &s.Walkers[i].Commands)
	}
	codec.Int(c, &s.Left)
	codec.Int(c, &s.rand)
	ballast := s.ballast
	codec.Bytes(c, &ballast, len(s.ballast))
}

// Step moves the walkers and counts their commands.
func (s *DriftState) Step(inputs entities.Inputs, events *entities.Events) {
	for seat, held := range inputs.Held {
		switch held {
		case Left:
			s.Walkers[seat].X -= s.stride
		case Right:
			s.Walkers[seat].X += s.stride
		}
	}
	for _, input := range inputs.Commands {
		if string(input.Command) == Panic {
			panic("drift was told to")
		}
		s.Walkers[input.Seat].Commands++
		events.Emit(entities.Event{Kind: Commanded, Seat: input.Seat, Value: int32(s.Walkers[input.Seat].Commands)})
	}
	s.rand.Uint64()
	if s.Left--; s.Left%10 == 0 {
		events.Emit(entities.Event{Kind: Beat, Value: int32(s.Left)})
	}
	if s.cost > 0 {
		time.Sleep(s.cost)
	}
}

// Pace is the level's.
func (s *DriftState) Pace() entities.Pace { return entities.Pace{Period: s.period} }

// Outcome gives the match to the first seat if it ends to the right of the second.
func (s *DriftState) Outcome() entities.Outcome {
	switch {
	case s.Left > 0:
		return entities.Outcome{}
	case s.Walkers[0].X > s.Walkers[1].X:
		return entities.Outcome{Over: true, Winners: entities.SeatsOf(0), Winner: "north"}
	}
	return entities.Outcome{Over: true, Winners: entities.SeatsOf(1), Winner: "south"}
}

// NewBot returns a bot that walks left, with a rest now and then.
func (s *DriftState) NewBot(entities.Seat, entities.Who) entities.Bot { return &drifter{} }

type drifter struct{ resting bool }

func (b *drifter) Look(state entities.State) entities.Effort {
	b.resting = state.(*DriftState).Left%20 < 5
	return entities.Quick
}

func (b *drifter) Think(context.Context) entities.Input {
	if b.resting {
		return entities.Input{}
	}
	return entities.Input{Held: Left}
}
