package course_test

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	tolerance = 1e-6
	// earlyGap is the furthest from a shape that the official referee reports contact.
	earlyGap = 1.5
)

// TestOfficialGamesReplayExactly feeds the logged replies to our referee. With
// -v it lists the rounds in which the official one reported contact early.
func TestOfficialGamesReplayExactly(t *testing.T) {
	for name, early := range map[string][]int{
		"01-straight_finish":             nil,
		"02-oars-only_finish":            nil,
		"05-wind-slalom_finish":          nil,
		"08-reefs-streams_finish":        nil,
		"08-reefs-streams_three-crashes": {89},
		"08-reefs-streams_double-moves":  nil,
		"09-round-reefs_finish":          {37},
		"10-two-ships_ship-collision":    {12, 15},
		"13-many-reefs_crashes":          nil,
	} {
		t.Run(name, func(t *testing.T) {
			r := rerun{T: t, course: officialCourse(t, name[:2])}
			r.log = readLog(t, filepath.Join(official, "traces", name, "out.txt"))
			r.launch()
			r.bump = readBump(t, filepath.Join(official, "traces", name, "output.bump"), r.course.Starts)
			for round := range r.log.rounds {
				r.play(round)
			}
			r.checkScores()
			assert.Equal(t, early, r.early, "rounds with an early contact")
			t.Logf("%d rounds, %d logged substeps, largest error %.1e; %s", len(r.log.rounds), r.substeps, r.worst, r.log.scores)
		})
	}
}

type rerun struct {
	*testing.T
	course *regatta.Course
	log    gameLog
	bump   [][][]regatta.Position
	state  *regatta.State

	early    []int
	worst    float64
	substeps int
}

func marshalled[T any](t *testing.T, value T) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}

func (r *rerun) launch() {
	setup := entities.Setup{Options: map[string]string{regatta.Lenient: entities.On}}
	for _, text := range r.log.briefings {
		setup.Players = append(setup.Players, entities.Player{Name: decoded[regatta.InitGame](r.T, text).Ship.Name})
	}
	r.state = regatta.Start(r.course, setup, nil)
	for seat, text := range r.log.briefings {
		ours := r.state.InitGame(entities.Seat(seat))
		for i, sailor := range decoded[regatta.InitGame](r.T, text).Sailors {
			ours.Sailors[i].Name = sailor.Name
		}
		require.JSONEq(r, text, marshalled(r.T, ours))
	}
}

func (r *rerun) play(round int) {
	require.Equal(r, len(r.log.rounds[round]), r.state.Sailing().Count(), "ships in round %d", round)
	var inputs entities.Inputs
	for seat, turn := range r.log.rounds[round] {
		r.checkMessage(round, entities.Seat(seat), turn.message)
		actions, err := regatta.ParseReply([]byte(turn.reply))
		require.NoError(r, err)
		inputs.Commands = append(inputs.Commands, entities.Input{Seat: entities.Seat(seat), Command: regatta.Orders(actions)})
	}
	var events entities.Events
	r.state.Step(inputs, &events)

	dropped := 0
	for seat, turn := range r.log.rounds[round] {
		dropped += turn.dropped
		if round+1 < len(r.log.rounds) {
			r.takeUpEarlyContact(round, entities.Seat(seat))
		}
		if r.bump != nil && !slices.Contains(r.early, round) {
			r.checkSubsteps(round, entities.Seat(seat))
		}
	}
	ignored := slices.DeleteFunc(events, func(e entities.Event) bool { return e.Kind != regatta.Ignored })
	require.Len(r, ignored, dropped, "actions ignored in round %d", round)
}

func apart(a, b regatta.Position) float64 {
	return max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y), math.Abs(a.Orientation-b.Orientation))
}

func (r *rerun) checkPosition(round int, logged, ours regatta.Position) {
	r.worst = max(r.worst, apart(logged, ours))
	require.LessOrEqual(r, apart(logged, ours), tolerance, "round %d: logged %v, ours %v", round, logged, ours)
}

// checkMessage compares the whole JSON, once the ships' positions are known to be close.
func (r *rerun) checkMessage(round int, seat entities.Seat, text string) {
	logged, ours := decoded[regatta.NextRound](r.T, text), r.state.NextRound(seat)
	r.checkPosition(round, logged.Ship.Position, ours.Ship.Position)
	ours.Ship.Position = logged.Ship.Position
	for _, theirs := range logged.Visible {
		for i, seen := range ours.Visible {
			if seen.Type == regatta.OtherShip && apart(seen.Position, theirs.Position) <= tolerance {
				ours.Visible[i].Position = theirs.Position
			}
		}
	}
	require.ElementsMatch(r, logged.Visible, ours.Visible, "round %d", round)
	ours.Visible = logged.Visible
	require.JSONEq(r, text, marshalled(r.T, ours), "round %d", round)
}

func (r *rerun) checkSubsteps(round int, seat entities.Seat) {
	logged, ours := r.bump[round][seat], r.state.Path(seat, nil)[1:]
	require.Len(r, logged, r.state.Vessels[seat].Last.Made, "substeps of round %d", round)
	for i := range logged {
		r.checkPosition(round, logged[i], ours[i])
	}
	r.substeps += len(logged)
}

// takeUpEarlyContact accepts a difference only if it is a whole number of
// substeps of one stream's push, and our hull passed within earlyGap of that
// stream, without touching it, on at least as many.
func (r *rerun) takeUpEarlyContact(round int, seat entities.Seat) {
	v, logged := &r.state.Vessels[seat], decoded[regatta.NextRound](r.T, r.log.rounds[round+1][seat].message).Ship.Position
	if apart(logged, v.Position) <= tolerance {
		return
	}
	for id := range int32(len(r.course.Entities)) {
		push := r.state.Sea.Flow(id).Scale(1.0 / regatta.Substeps)
		extra := int(math.Round(logged.Point().Sub(v.Position.Point()).Len() / max(push.Len(), tolerance)))
		if apart(logged, regatta.At(v.Position.Point().Add(push.Scale(float64(extra))), v.Position.Orientation)) > tolerance {
			continue
		}
		if gaps := nearMisses(r.state.Sea.Solid(id), v.Shape, r.state.Path(seat, nil)); len(gaps) >= extra {
			r.Logf("round %d, ship %d: stream %d pushed for %d more substeps, up to %.3f from the hull", round, seat+1, id, extra, gaps[extra-1])
			r.early, v.Position = append(r.early, round), logged
			return
		}
	}
	r.Fatalf("round %d: logged %v, ours %v", round, logged, v.Position)
}

// nearMisses returns, least first, the gaps of up to earlyGap between a polygon and a hull along a path.
func nearMisses(shape *physics.Shape, hull regatta.Shape, path []regatta.Position) (gaps []float64) {
	for _, at := range path[:regatta.Substeps] {
		solid, gap := hull.Solid(at), math.Inf(1)
		for _, corner := range solid.Points() {
			gap = min(gap, shape.Distance(corner))
		}
		for _, corner := range shape.Points() {
			gap = min(gap, solid.Distance(corner))
		}
		if gap <= earlyGap && !solid.Touches(shape) {
			gaps = append(gaps, gap)
		}
	}
	slices.Sort(gaps)
	return gaps
}

func (r *rerun) checkScores() {
	require.True(r, r.state.Outcome().Over)
	var ours []string
	for _, ship := range r.state.Standings() {
		result := ship.Outcome
		if ship.Score > 0 {
			result = strconv.Itoa(ship.Score)
		}
		ours = append(ours, fmt.Sprintf("%s=%s", ship.Name, result))
	}
	assert.ElementsMatch(r, strings.Split(strings.Trim(strings.TrimPrefix(r.log.scores, "Game scores: "), "{}"), ", "), ours)
}
