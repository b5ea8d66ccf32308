package bricks_test

import (
	"context"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/levels"
	"quintet/levels/bricks"
)

func builtin(t testing.TB, name string) entities.Level {
	t.Helper()
	level, err := levels.Open(bricks.Game{}, name)
	require.NoError(t, err)
	return level
}

func read(t testing.TB, level entities.Level) *arkanoid.Set {
	t.Helper()
	set, err := bricks.Read(level)
	require.NoError(t, err)
	return set
}

// playStage has two bots play one stage to its end, with lives for the asking.
// It gives up after an hour of play.
func playStage(stage arkanoid.Stage, who entities.Who, seed uint64) (end *arkanoid.State, livesLost int) {
	s := arkanoid.New(&arkanoid.Set{Lives: arkanoid.MaxLives, Stages: []arkanoid.Stage{stage}}, 0, false, seed)
	bots := []entities.Bot{s.NewBot(0, who), s.NewBot(1, who)}
	inputs := entities.Inputs{Held: make([]entities.Held, len(bots))}
	for !s.Outcome().Over && s.Clock < 3600*arkanoid.Second {
		for seat, bot := range bots {
			if bot.Look(s) != entities.Idle {
				inputs.Held[seat] = bot.Think(context.Background()).Held
			}
		}
		s.Step(inputs, nil)
		livesLost += arkanoid.MaxLives - s.Lives
		s.Lives = arkanoid.MaxLives
	}
	return s, livesLost
}

// difficulty returns the mean lives that two bots lose on a stage, and the mean seconds that it takes them.
func difficulty(stage arkanoid.Stage, who entities.Who, seeds int) (lives, seconds float64) {
	for seed := range seeds {
		end, lost := playStage(stage, who, uint64(seed))
		lives += float64(lost) / float64(seeds)
		seconds += float64(end.Clock) / arkanoid.Second / float64(seeds)
	}
	return lives, seconds
}

func playMatch(t testing.TB, setup entities.Setup) *arkanoid.State {
	t.Helper()
	match, err := entities.Begin(bricks.Game{}, setup)
	require.NoError(t, err)
	runner := entities.NewRunner(match)
	runner.Quiet = true
	for runner.StepNow(t.Context()) {
		if runner.Tick() > 2*3600*arkanoid.Second {
			require.Fail(t, "the match does not end")
		}
	}
	return match.State.(*arkanoid.State)
}

func TestCampaignIsTheDefaultAndOffersEachStage(t *testing.T) {
	offer, err := bricks.Game{}.Offer(builtin(t, ""))
	require.NoError(t, err)
	assert.Equal(t, "Campaign", offer.Title)
	assert.GreaterOrEqual(t, offer.Count, 24)
	assert.Len(t, offer.Options[0].Values, offer.Count)
	assert.Empty(t, offer.Warnings)

	match, err := entities.Begin(bricks.Game{}, entities.Setup{Level: builtin(t, ""), Options: map[string]string{"stage": "7"}})
	require.NoError(t, err)
	assert.Equal(t, 6, match.State.(*arkanoid.State).StageIndex)
}

func TestHardBotsBreakEveryBlockOfTheCampaign(t *testing.T) {
	for _, stage := range read(t, builtin(t, "campaign")).Stages {
		end, _ := playStage(stage, entities.Hard, 1)
		assert.Zero(t, end.LivesLeft(), stage.Title)
	}
}

func TestEachThirdOfTheCampaignCostsMoreLives(t *testing.T) {
	stages := read(t, builtin(t, "campaign")).Stages
	var thirds [3]float64
	for i, stage := range stages {
		lives, _ := difficulty(stage, entities.Easy, 4)
		thirds[3*i/len(stages)] += lives
	}
	assert.IsIncreasing(t, thirds[:])
}

func versusWins(t testing.TB, strong, weak entities.Who, matches int) (wins int) {
	t.Helper()
	for seed := range matches {
		seat := seed % 2
		players := entities.Players(weak, weak)
		players[seat].Who = strong
		setup := entities.Setup{Level: builtin(t, "classic"), Mode: arkanoid.Versus, Players: players, Seed: uint64(seed)}
		if playMatch(t, setup).Winners.Has(entities.Seat(seat)) {
			wins++
		}
	}
	return wins
}

func TestStrongerBotsWinVersus(t *testing.T) {
	assert.Greater(t, versusWins(t, entities.Hard, entities.Medium, 20), 13)
	assert.Greater(t, versusWins(t, entities.Medium, entities.Easy, 20), 13)
}

func BenchmarkFigureCampaignDifficulty(b *testing.B) {
	for i, stage := range read(b, builtin(b, "campaign")).Stages {
		b.Run(strconv.Itoa(i+1), func(b *testing.B) {
			for b.Loop() {
				lives, seconds := difficulty(stage, entities.Easy, 200)
				b.ReportMetric(lives, "lives-lost")
				b.ReportMetric(seconds, "seconds")
			}
		})
	}
}

func BenchmarkFigureBotStrength(b *testing.B) {
	const matches, campaigns = 100, 10
	for b.Loop() {
		for _, pair := range [][2]entities.Who{{entities.Hard, entities.Medium}, {entities.Medium, entities.Easy}} {
			b.ReportMetric(float64(versusWins(b, pair[0], pair[1], matches)), fmt.Sprintf("%%-%s-beats-%s", pair[0], pair[1]))
		}
		for _, who := range entities.Strengths() {
			reached := 0
			for seed := range uint64(campaigns) {
				reached += 1 + playMatch(b, entities.Setup{Level: builtin(b, "campaign"), Players: entities.Players(who, who), Seed: seed}).StageIndex
			}
			b.ReportMetric(float64(reached)/campaigns, "stage-reached-"+string(who))
		}
	}
}
