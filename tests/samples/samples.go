// Package samples makes short matches between bots that cover a game's modes,
// options, seats and levels. The tests that every game must pass are run on them.
package samples

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/netplay/replay"
)

// A sample is cut short so that a large state gets few ticks, and a small one many.
const (
	stateBytesInAll = 8 << 20
	leastTicks      = 5
	mostTicks       = 4000
	mostTurns       = 120
	// A further level brings new pieces more than new rules, so it gets a share of that.
	furtherLevelShare = 4
)

// Sample is a match to be played.
type Sample struct {
	Name  string
	Game  entities.Game
	Setup entities.Setup
	// Further says that only its level sets it apart from an earlier sample.
	Further bool

	offer entities.Offer
}

// Of returns, for each game, every mode and option on the first level that
// offers it, a match with every seat taken, and every further level.
func Of(t testing.TB, games entities.Catalog) []Sample {
	t.Helper()
	var all []Sample
	for _, game := range games {
		covered := map[string]bool{}
		for _, level := range game.Levels() {
			offer, err := game.Offer(level)
			require.NoError(t, err)
			ways := slices.DeleteFunc(waysToPlay(offer), func(w way) bool { return covered[w.name] })
			further := len(ways) == 0
			if further {
				ways = waysToPlay(offer)[:1]
			}
			for _, w := range ways {
				covered[w.name] = true
				w.setup.Level, w.setup.Seed = level, uint64(len(covered))
				name := fmt.Sprintf("%s/%s/%s", game.Info().Name, level.Name, w.name)
				all = append(all, Sample{name, game, w.setup, further, offer})
			}
		}
	}
	return all
}

// Main is Of without the further levels.
func Main(t testing.TB, games entities.Catalog) []Sample {
	t.Helper()
	return slices.DeleteFunc(Of(t, games), func(s Sample) bool { return s.Further })
}

type way struct {
	name  string
	setup entities.Setup
}

func waysToPlay(offer entities.Offer) []way {
	usual := entities.Players(offer.SimSeats...)
	var ways []way
	for _, mode := range offer.Modes {
		ways = append(ways, way{mode, entities.Setup{Mode: mode, Players: usual}})
	}
	for _, option := range offer.Options {
		chosen := map[string]string{option.Name: option.Values[len(option.Values)-1]}
		ways = append(ways, way{"option-" + option.Name, entities.Setup{Players: usual, Options: chosen}})
	}
	everyone := make([]entities.Player, len(offer.SeatNames))
	for seat := range everyone {
		everyone[seat].Who = entities.Strengths()[seat%len(entities.Strengths())]
	}
	return append(ways, way{"every-seat", entities.Setup{Players: everyone}})
}

// Begin returns the match at tick 0.
func (s Sample) Begin(t testing.TB) *entities.Match {
	t.Helper()
	match, err := s.offer.Begin(s.Game, s.Setup)
	require.NoError(t, err)
	return match
}

// Length returns the most ticks that the sample lasts, given its match at tick 0.
func (s Sample) Length(start *entities.Match) int {
	ticks := min(stateBytesInAll/len(start.Save(nil)), mostTicks)
	if start.State.Pace().Waiting != 0 {
		ticks = min(ticks, mostTurns)
	}
	if s.Further {
		ticks /= furtherLevelShare
	}
	return max(ticks, leastTicks)
}

// Record plays the sample and returns its replay.
func (s Sample) Record(t testing.TB) *replay.Replay {
	t.Helper()
	match := s.Begin(t)
	recorder := replay.NewRecorder(match)
	require.NoError(t, Play(t.Context(), match, s.Length(match), recorder.Record))
	return recorder.Replay()
}

// Play lets the bots play up to a tick. onTick may be nil.
func Play(ctx context.Context, match *entities.Match, until int, onTick func([]entities.Input, []entities.Event)) error {
	runner := entities.NewRunner(match)
	defer runner.Close()
	runner.OnTick = onTick
	for match.Tick() < until && !match.State.Outcome().Over {
		if !runner.StepNow(ctx) {
			return fmt.Errorf("at tick %d the bot in seat %d makes no move", match.Tick(), runner.Awaited().First())
		}
	}
	return nil
}
