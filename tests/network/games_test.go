package network

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/server"
)

// playByBot lets a bot work a person's window, seeing only what the window has.
func (w *world) playByBot(p *person) {
	seat := p.shown().Mine.First()
	bot, looked := p.shown().Match.State.NewBot(seat, entities.Easy), -1
	p.onFrame = func() {
		frame := p.shown()
		state := frame.Match.State
		if frame.Match.Tick() == looked || state.Outcome().Over || state.Pace().Waiting != 0 && !frame.Awaited.Has(seat) {
			return
		}
		looked = frame.Match.Tick()
		if bot.Look(state) != entities.Idle {
			input := bot.Think(w.Context())
			input.Seat = seat
			p.Submit(input)
		}
	}
}

func TestTwoClientsFinishEveryGameInARoom(t *testing.T) {
	for _, game := range games.Catalog() {
		t.Run(game.Info().Name, func(t *testing.T) {
			simulate(t, server.Config{Catalog: games.Catalog()}, func(w *world) {
				ann, bob := w.pair(netplay.Choice{Game: game.Info().Name, Level: levelForTwo(w, game)}, 60*time.Millisecond, 10*time.Millisecond)
				w.playByBot(ann)
				w.playByBot(bob)
				w.until("the match ends", func() bool { return ann.over() && bob.over() })
				match := ann.shown().Match
				assert.Equal(w, entities.SeatsOf(0, 1), match.Setup.Humans())
				assert.Equal(w, match.State.Outcome(), bob.shown().Match.State.Outcome())
				if _, secret := match.State.(entities.Secret); !secret {
					assert.Equal(w, match.Checksum(), bob.shown().Match.Checksum())
				}
				assert.EqualValues(w, 2, w.server.Stats().Snapshots, "nobody needed repair")
				assert.False(w, ann.Lobby().Members[0].Away || ann.Lobby().Members[1].Away)
				w.Logf("%s: %d ticks, won by %q", match.Setup.Level.Name, match.Tick(), match.State.Outcome().Winner)
			})
		})
	}
}

// levelForTwo names the game's first single level with two seats or more.
func levelForTwo(w *world, game entities.Game) entities.Level {
	for _, level := range game.Levels() {
		offer, err := game.Offer(level)
		require.NoError(w, err)
		if len(offer.SeatNames) >= 2 && offer.Count == 1 {
			return entities.Level{Name: level.Name}
		}
	}
	require.FailNow(w, "no level for two")
	return entities.Level{}
}

func TestAWatcherJoinsASwarmMidBattleAndThenNeedsFewBytes(t *testing.T) {
	simulate(t, server.Config{Catalog: games.Catalog()}, func(w *world) {
		ann := w.create()
		ann.Ask(netplay.Choose(netplay.Choice{Game: "drones", Level: entities.Level{Name: "swarm-10k"}}))
		ann.Ask(netplay.Sit(entities.Watcher))
		ann.Ask(netplay.Start())
		w.pass(3 * time.Second)
		cat := w.watch(ann)
		w.pass(time.Second)
		assert.InDelta(w, ann.shown().Match.Tick(), cat.shown().Match.Tick(), 4)
		joined := cat.line.Down.Load()
		w.pass(4 * time.Second)
		assert.Less(w, cat.line.Down.Load()-joined, int64(4*2000))
		assert.EqualValues(w, 2, w.server.Stats().Snapshots, "every checksum agreed")
	})
}
