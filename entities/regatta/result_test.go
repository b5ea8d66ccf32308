package regatta

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func TestCheckpointsCountInOrderByTheHullAtTheEndOfARound(t *testing.T) {
	for name, test := range map[string]struct {
		marks  []float64
		passed int
	}{
		"the bow touches":  {[]float64{165 + 2 + 9.9}, 1},
		"the bow is short": {[]float64{165 + 2 + 10.1}, 0},
		"sailed through":   {[]float64{80}, 0},
		"out of order":     {[]float64{500, 165}, 0},
		"one a round":      {[]float64{165, 165}, 1},
	} {
		c := testCourse()
		c.Goal.Checkpoints = nil
		for _, x := range test.marks {
			c.Goal.Checkpoints = append(c.Goal.Checkpoints, Checkpoint{Position{X: x}, disc(10)})
		}
		s := launch(c)
		play(s, allOars())
		assert.Equal(t, test.passed, s.Vessels[0].Passed, name)
	}
}

func TestFinisherScoresTheRoundsToSpareAndTheRestNothing(t *testing.T) {
	c := testCourse(Position{}, Position{Y: 500})
	c.Goal.Checkpoints[0].Position.X, c.MaxRound = 330, 5
	s := launch(c)
	for range 5 {
		require.False(t, s.Outcome().Over)
		play(s, allOars(), nil)
	}
	assert.Equal(t, entities.Outcome{Over: true, Winners: entities.SeatsOf(0), Winner: "Ship 1"}, s.Outcome())
	report, err := s.Report()
	require.NoError(t, err)
	assert.JSONEq(t, `{"ships": [
		{"name": "Ship 1", "rounds": 2, "outcome": "FINISHED", "score": 4, "checkpoints": 1, "life": 10000, "damage": 0},
		{"name": "Ship 2", "rounds": 5, "outcome": "NOT_FINISHED", "score": 0, "checkpoints": 0, "life": 10000, "damage": 0}
	]}`, string(report))
}

func TestShipThatSinksOnTheFinishHasNotFinished(t *testing.T) {
	c := testCourse()
	c.Ship.Life, c.Goal.Checkpoints[0].Position.X = 10, 100
	c.Entities = []Entity{{Type: Reef, Position: Position{X: 100}, Shape: disc(5)}}
	s := launch(c)
	play(s, allOars())
	assert.Equal(t, Sunk, s.Vessels[0].Outcome)
	assert.Equal(t, entities.Outcome{Over: true}, s.Outcome())
}

func TestBattleEndsWithOneShipAfloat(t *testing.T) {
	s := launch(testBattle(Position{}, Position{Y: 100}))
	s.Vessels[1].Life = 400
	play(s, do(Reload, portGunner))
	require.False(t, s.Outcome().Over)
	play(s, do(Fire, portGunner))
	assert.Equal(t, "Ship 1", s.Outcome().Winner)
	assert.Equal(t, []int{400, 0}, []int{s.Score(0), s.Score(1)})
}

func TestBattleAtItsLimitRanksSurvivorsByDamageDealt(t *testing.T) {
	c := testBattle(Position{}, Position{Y: 100})
	c.MaxRound = 2
	s := launch(c)
	s.Vessels[1].Life = 500
	play(s, nil, do(Reload, starboardGunner))
	play(s, nil, do(Fire, starboardGunner))
	assert.Equal(t, "Ship 2", s.Outcome().Winner)
}

func TestRetiredShipKeepsItsReasonWhileTheOthersSailOn(t *testing.T) {
	s := launch(testCourse(Position{}, Position{X: 100}))
	var events entities.Events
	s.Step(entities.Inputs{Commands: []entities.Input{
		{Seat: 0, Command: Orders(allOars())},
		{Seat: 1, Command: Retire(ClientError, "it threw\n\x1b[2J"+strings.Repeat("é", 400))},
	}}, &events)
	requireAt(t, Position{X: 165}, s.Vessels[0].Position, 1e-9)
	assert.Equal(t, ClientError, s.Vessels[1].Outcome)
	require.Len(t, events, 1)
	assert.Regexp(t, `^Ship 2 is put out, GENERIC_CLIENT_ERROR: it threw \[2Jé+$`, Describe(events[0]))
}

func TestNoCommandCanClaimAFinish(t *testing.T) {
	s := launch(testCourse())
	s.Step(entities.Inputs{Commands: []entities.Input{{Command: Retire(Finished, "")}}}, nil)
	assert.Equal(t, UnderWay, s.Vessels[0].Outcome)
}
