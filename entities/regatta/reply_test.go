package regatta

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/codec"
)

func TestReplyIsReadAsCockpitsWriteIt(t *testing.T) {
	actions, err := ParseReply([]byte(`[
		{"sailorId": 1, "type": "MOVING", "xdistance": -2.0, "ydistance": "3", "openned": false},
		{"type": "TURN", "rotation": "0.5", "sailorId": "2"},
		{"sailorId": 3, "type": "AIM", "angle": "NaN"},
		{"sailorId": 4, "type": "MOVING", "xdistance": null},
		{"sailorId": 5, "type": "OAR", "rotation": []}]`))
	require.NoError(t, err)
	assert.Equal(t, []Action{walk(1, -2, 3), angled(Steer, 2, 0.5), angled(Aim, 3, widestAngle), walk(4, 0, 0), {Type: Row, Sailor: 5}}, actions)
}

func TestNonsenseReplyGetsItsCause(t *testing.T) {
	for reply, cause := range map[string]string{
		``:                               "not JSON",
		`[{"sailorId":0,`:                "not JSON",
		`null`:                           "not an array",
		`{}`:                             "not an array",
		`[1]`:                            "not an array",
		`[{"sailorId":0,"type":"SWIM"}]`: `action 0 of the reply: unknown type "SWIM"`,
		`[{"type":"OAR"}]`:               "no sailorId",
		`[{"sailorId":0,"type":"MOVING","xdistance":"1.0"}]`: `xdistance is "1.0", not a whole number`,
		`[{"sailorId":1e12,"type":"OAR"}]`:                   "sailorId is 1e12",
		`[{"sailorId":0,"type":"TURN","rotation":true}]`:     "rotation is true, not a number",
		"[" + strings.Repeat("{},", MaxActions) + "{}]":      "the limit is 1000",
	} {
		_, err := ParseReply([]byte(reply))
		assert.ErrorContains(t, err, cause, "%.50s", reply)
	}
}

func TestLongestReplyFitsInACommand(t *testing.T) {
	actions := make([]Action, MaxActions+5)
	for i := range actions {
		actions[i] = walk(math.MinInt32, math.MinInt32, math.MinInt32)
	}
	assert.LessOrEqual(t, len(Orders(actions)), entities.MaxCommandSize)
}

func FuzzParseReply(f *testing.F) {
	f.Add([]byte(`[{"sailorId":0,"type":"MOVING","xdistance":1,"ydistance":"0"},{"sailorId":10,"type":"TURN","rotation":1e999}]`))
	f.Fuzz(func(t *testing.T, reply []byte) {
		actions, err := ParseReply(reply)
		if err != nil {
			return
		}
		text, err := json.Marshal(actions)
		require.NoError(t, err)
		again, err := ParseReply(text)
		require.NoError(t, err)
		require.Equal(t, actions, again)

		var carried command
		require.NoError(t, codec.Load(Orders(actions), &carried))
		require.Equal(t, actions, append([]Action{}, carried.actions...))
	})
}

func FuzzCommand(f *testing.F) {
	f.Add(Orders(append(allOars(), walk(1, 1, 0), angled(Aim, portGunner, 0.1))))
	f.Add(Retire(OutOfTime, "slow"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := launch(testCourse())
		s.Step(entities.Inputs{Commands: []entities.Input{{Command: data}}}, nil)
		require.NoError(t, codec.Load(codec.Save(nil, s), launch(testCourse())))
	})
}
