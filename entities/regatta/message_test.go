package regatta

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
)

func TestSightIs1000Or5000ForTheRoundAfterTheWatch(t *testing.T) {
	c := testCourse(Position{}, Position{X: -1001.9}, Position{Y: -1001.6})
	for _, edge := range []float64{999.9, 1000.1, 4999.9, 5000.1} {
		c.Entities = append(c.Entities, Entity{Type: Reef, Position: Position{Y: edge + 300}, Shape: disc(300)})
	}
	s := launch(c)
	assert.Len(t, s.NextRound(0).Visible, 2)
	play(s, do(KeepWatch, lookout))
	assert.Len(t, s.NextRound(0).Visible, 5)
	play(s, nil)
	assert.Len(t, s.NextRound(0).Visible, 2)
}

func TestMessagesAreTheOfficialJSON(t *testing.T) {
	c := testBattle(Position{}, Position{X: 9})
	c.MinCrew, c.MaxCrew, c.Ship.Fittings = 1, 1, c.Ship.Fittings[5:8]
	c.Entities = []Entity{{Type: Stream, Shape: disc(2)}}
	const origin, hull = `"position":{"x":0,"y":0,"orientation":0}`, `"shape":{"type":"rectangle","width":3,"height":4,"orientation":0}`
	const ship = `"ship":{"type":"ship","name":"Ship 1","life":10000,"deck":{"width":3,"length":4},` + origin + `,` + hull + `,"entities":[
		{"x":1,"y":2,"type":"oar"},{"x":2,"y":0,"type":"canon","loaded":false,"angle":0},{"x":2,"y":1,"type":"sail","openned":false}]}`

	text, err := json.Marshal(launch(c).InitGame(0))
	require.NoError(t, err)
	assert.JSONEq(t, `{"goal":{"mode":"BATTLE"},`+ship+`,"sailors":[{"id":0,"x":0,"y":0,"name":"Ada Brine"}],"shipCount":2}`, string(text))
	text, err = json.Marshal(launch(c).NextRound(0))
	require.NoError(t, err)
	assert.JSONEq(t, `{`+ship+`,"wind":{"orientation":0,"strength":0},"visibleEntities":[
		{"type":"stream",`+origin+`,"shape":{"type":"circle","radius":2},"strength":0},
		{"type":"ship","position":{"x":9,"y":0,"orientation":0},`+hull+`,"life":10000}]}`, string(text))
}

// clerk is a cockpit that keeps its briefings and always gives the same orders.
type clerk struct {
	briefings []InitGame
	orders    []Action
}

func (c *clerk) InitGame(message InitGame)    { c.briefings = append(c.briefings, message) }
func (c *clerk) NextRound(NextRound) []Action { return c.orders }

func TestCockpitIsBriefedOnTakingOverAndAfterARoundWithoutIt(t *testing.T) {
	c := testCourse()
	c.Goal.Checkpoints = append([]Checkpoint{{Position{}, disc(5)}}, c.Goal.Checkpoints...)
	s := launch(c)
	play(s, []Action{walk(0, 1, 1)})

	cockpit := &clerk{orders: []Action{walk(1, 1, 0)}}
	bot := NewBot(0, cockpit)
	round := func() {
		require.Equal(t, entities.Slow, bot.Look(s))
		s.Step(entities.Inputs{Commands: []entities.Input{bot.Think(t.Context())}}, nil)
	}
	round()
	round()
	require.Len(t, cockpit.briefings, 1)
	assert.Equal(t, c.Goal.Checkpoints[1:], cockpit.briefings[0].Goal.Checkpoints)
	assert.Equal(t, Cell{1, 1}, cockpit.briefings[0].Sailors[0].Cell)

	play(s, nil)
	round()
	assert.Len(t, cockpit.briefings, 2)
}
