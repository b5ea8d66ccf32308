//go:build !js

package cockpit

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
)

// race is a cockpit in seat 0 against our captain, on the first course.
type race struct {
	*entities.Runner
	t    *testing.T
	ship *regatta.Vessel

	lock sync.Mutex
	log  strings.Builder
}

func newMatch(t *testing.T, name string) *entities.Match {
	t.Helper()
	players := []entities.Player{{Who: entities.Program, Name: name}, {Who: entities.Easy}}
	match, err := entities.Begin(course.Game{}, entities.Setup{Level: course.Game{}.Levels()[0], Players: players})
	require.NoError(t, err)
	return match
}

func newRace(t *testing.T, name, command string, roundTime time.Duration) *race {
	t.Helper()
	r := &race{Runner: entities.NewRunner(newMatch(t, name)), t: t}
	r.ship = &r.State.(*regatta.State).Vessels[0]
	r.SetBot(0, Start(command, 0, Options{RoundTime: roundTime, Log: func(line string) {
		r.lock.Lock()
		defer r.lock.Unlock()
		r.log.WriteString(line + "\n")
	}}))
	t.Cleanup(r.Close)
	return r
}

// sail plays some rounds, ends the match and returns the log.
func (r *race) sail(rounds int) string {
	for range rounds {
		r.StepNow(r.t.Context())
	}
	r.Close()
	return r.log.String()
}

func TestAFailingCockpitIsPutOutWithTheReasonAndTheRestSailOn(t *testing.T) {
	for name, c := range map[string]struct {
		command   string
		roundTime time.Duration
		outcome   regatta.Outcome
		reason    string
	}{
		"throws":        {acting("throw"), 0, regatta.ClientError, "man overboard"},
		"exits":         {acting("exit"), 0, regatta.ClientError, "it ended (exit status 0)"},
		"goes mute":     {acting("mute"), time.Second, 0, ""},
		"hangs":         {acting("hang"), 50 * time.Millisecond, regatta.OutOfTime, "no reply within 100ms"},
		"dawdles":       {acting("dawdle"), 200 * time.Millisecond, regatta.OutOfTime, ""},
		"talks rubbish": {acting("nonsense"), 0, regatta.InvalidJSON, "hard a-port"},
		"floods lines":  {acting("stutter"), 0, regatta.InvalidJSON, "more than one line"},
		"floods a line": {acting("endless"), 0, regatta.InvalidJSON, "longer than"},
		"is missing":    {"no-such-cockpit", 0, 0, "no-such-cockpit"},
		"has no jar":    {"no-such-cockpit.jar", 0, regatta.NoCockpit, "no-such-cockpit.jar"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRace(t, "", c.command, c.roundTime)
			log := r.sail(200)
			// Where no outcome is given, it depends on the system's shell.
			if assert.GreaterOrEqual(t, r.ship.Outcome, regatta.OutOfTime); c.outcome != 0 {
				assert.Equal(t, c.outcome, r.ship.Outcome, r.ship.Reason)
			}
			assert.Contains(t, r.ship.Reason, c.reason)
			assert.Equal(t, 1, strings.Count(log, "put out, "+r.ship.Outcome.String()+": "+r.ship.Reason), log)
			assert.Equal(t, entities.SeatsOf(1), r.State.Outcome().Winners)
		})
	}
}

func TestBlankLinesCRLFAndABOMAreForgiven(t *testing.T) {
	r := newRace(t, "", acting("windows"), 0)
	assert.Empty(t, r.sail(5))
	assert.Equal(t, regatta.UnderWay, r.ship.Outcome)
	assert.Equal(t, 5, r.ship.Rounds)
}

func TestEveryIgnoredActionIsLoggedOnceWithItsCause(t *testing.T) {
	round := `round N: ignored {"sailorId":0,"type":"OAR"}: the sailor does not stand at such a post
round N: ignored {"sailorId":99,"type":"FIRE"}: no such sailor on this ship
`
	assert.Equal(t, strings.ReplaceAll(round, "N", "1")+strings.ReplaceAll(round, "N", "2"), newRace(t, "", acting("clumsy"), 0).sail(2))
}

func TestPrintsNeitherBlockACockpitNorFillTheLog(t *testing.T) {
	r := newRace(t, "", acting("chatty"), 0)
	log := r.sail(6)
	assert.Equal(t, regatta.UnderWay, r.ship.Outcome, r.ship.Reason)
	assert.True(t, strings.HasPrefix(log, "> Land ho!\n") && strings.HasSuffix(log, "is dropped\n"))
	assert.Less(t, len(log), maxPrinted)
}

func TestAMatchCanBeLeftWhileACockpitThinks(t *testing.T) {
	t.Parallel()
	r := newRace(t, "", acting("hang"), time.Hour)
	r.Advance(t.Context(), time.Second, time.Second)
	assert.Empty(t, r.sail(0))
	assert.Zero(t, r.Tick())
}

func TestAnInterruptedMatchBlamesNoCockpit(t *testing.T) {
	t.Parallel()
	r := newRace(t, "", acting("hang"), 0)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	assert.False(t, r.StepNow(interrupted))
	assert.Equal(t, regatta.UnderWay, r.ship.Outcome)
}

func TestThePythonBotOfTheDocsFinishes(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	page, err := os.ReadFile("../../docs/bots.md")
	require.NoError(t, err)
	_, source, _ := strings.Cut(string(page), "```python")
	source, _, _ = strings.Cut(source, "```")
	file := filepath.Join(t.TempDir(), "bot.py")
	require.NoError(t, os.WriteFile(file, []byte(source), 0o600))

	r := newRace(t, "", `python3 "`+file+`"`, 0)
	assert.Empty(t, r.sail(200), "it prints nothing, and no action is ignored")
	assert.Equal(t, regatta.Finished, r.ship.Outcome)
}

func TestAShipIsNamedAfterItsCockpitsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("my bot.py", nil, 0o600))
	for command, name := range map[string]string{
		"target/soyouz-0.1-SNAPSHOT.jar": "soyouz",
		`python3 -u "my bot.py" --fast`:  "my bot",
		"my bot.py":                      "my bot",
		"./rower --level 3":              "rower",
		" ":                              "cockpit",
	} {
		assert.Equal(t, name, Name(command), command)
	}
}

func FuzzLinesAreNeverLongerThanTheLimitNorBlank(f *testing.F) {
	f.Add("[]\r\n\n\ufeff[1]\n" + strings.Repeat("x", 40) + "\nend")
	f.Fuzz(func(t *testing.T, output string) {
		const limit = 16
		visits := 0
		eachLine(strings.NewReader(output), limit, func(line []byte, cut bool) {
			visits++
			assert.LessOrEqual(t, len(line), limit)
			assert.True(t, cut || len(line) > 0)
			assert.NotContains(t, string(line), "\n")
			assert.Contains(t, output, string(line))
		})
		assert.LessOrEqual(t, visits, 1+strings.Count(output, "\n"))
	})
}
