package course_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
)

const clean = `{
"goal": {"mode": "REGATTA", "checkpoints": [
  {"type": "checkpoint", "position": {"x": 900, "y": -40.5}, "shape": {"type": "circle", "radius": 50}}]},
"ship": {"name": "Écume", "life": 100, "deck": {"width": 3, "length": 2},
  "entities": [{"type": "oar", "x": 0, "y": 0}, {"type": "canon", "x": 1, "y": 2}]},
"startingPositions": [{"x": 0, "y": 0, "orientation": 1.5}],
"wind": {"orientation": 0.5, "strength": 20},
"seaEntities": [
  {"type": "stream", "position": {"x": 1, "y": 2}, "shape": {"type": "rectangle", "width": 30, "height": 40}, "strength": 7},
  {"type": "reef", "position": {"x": 300}, "shape": {"type": "polygon", "vertices": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]}}],
"maxRound": 60, "minumumCrewSize": 2, "maximumCrewSize": 3
}`

func file(text string) entities.Level { return entities.Level{Name: "c.json", Data: []byte(text)} }

func mustRead(t require.TestingT, level entities.Level) *regatta.Course {
	c, warnings, err := course.Read(level)
	require.NoError(t, err)
	require.Empty(t, warnings)
	return c
}

func TestEveryFieldIsRead(t *testing.T) {
	assert.Equal(t, &regatta.Course{
		Goal: regatta.Goal{Mode: regatta.Regatta, Checkpoints: []regatta.Checkpoint{
			{Position: regatta.Position{X: 900, Y: -40.5}, Shape: regatta.Shape{Type: regatta.Circle, Radius: 50}},
		}},
		Ship: regatta.Model{Name: "Écume", Life: 100, Deck: regatta.Deck{Width: 3, Length: 2}, Fittings: []regatta.Fitting{
			{Type: regatta.Oar}, {Type: regatta.Cannon, Cell: regatta.Cell{X: 1, Y: 2}},
		}},
		Starts: []regatta.Position{{Orientation: 1.5}},
		Wind:   regatta.Wind{Orientation: 0.5, Strength: 20},
		Entities: []regatta.Entity{
			{Type: regatta.Stream, Position: regatta.Position{X: 1, Y: 2}, Shape: regatta.Shape{Type: regatta.Rectangle, Width: 30, Height: 40}, Strength: 7},
			{Type: regatta.Reef, Position: regatta.Position{X: 300}, Shape: regatta.Shape{Type: regatta.Polygon, Vertices: []regatta.Vertex{{}, {X: 9}, {Y: 9}}}},
		},
		MaxRound: 60, MinCrew: 2, MaxCrew: 3,
	}, mustRead(t, file(clean)))
}

func TestCourseAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"BOM":            "\ufeff" + clean,
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":         wide,
		"quoted numbers": regexp.MustCompile(`-?[\d.]+`).ReplaceAllString(clean, `"$0"`),
		"blank lines":    "\n\n" + strings.ReplaceAll(clean, "\n", " \n\n\t") + "\n\n",
		"other case":     strings.NewReplacer("REGATTA", "regatta", "reef", "REEF", "maxRound", "maxround").Replace(clean),
		"whole decimals": strings.ReplaceAll(clean, "60", "60.0"),
	} {
		assert.Equal(t, mustRead(t, file(clean)), mustRead(t, file(text)), name)
	}
}

func TestBrokenCourseGetsItsLineFieldAndCause(t *testing.T) {
	for _, test := range []struct{ sound, broken, message string }{
		{`"radius": 50`, `"radius": "wide"`, `c.json:3: goal.checkpoints[0].shape.radius: must be a number from 0.001 to 1000000, not "wide"`},
		{`"radius": 50`, `"radios": 50`, `c.json:3: goal.checkpoints[0].shape.radius: missing`},
		{`"x": 900`, `"x": "NaN"`, `c.json:3: goal.checkpoints[0].position.x: must be a number`},
		{`"x": 900`, `"x": null`, `c.json:3: goal.checkpoints[0].position.x: must be a number from -1000000 to 1000000, not null`},
		{`"x": 900`, `"x": "1,5"`, `c.json:3: goal.checkpoints[0].position.x: must be a number`},
		{`"REGATTA"`, `"PICNIC"`, `c.json:2: goal.mode: must be one of ["REGATTA" "BATTLE"], not "PICNIC"`},
		{`"REGATTA"`, `"BATTLE"`, `c.json:6: startingPositions: must have from 2 to 100 items, not 1`},
		{`"x": 1, "y": 2}]`, `"x": 2, "y": 2}]`, `c.json:5: ship.entities[1].x: must be a whole number from 0 to 1, not 2`},
		{`"x": 1, "y": 2}]`, `"x": 1, "y": 1}]`, `c.json:5: ship.entities[1]: this canon is on the centre line`},
		{`, {"x": 0, "y": 9}`, ``, `c.json:10: seaEntities[1].shape.vertices: must have from 3 to 1000 items, not 2`},
		{`"maximumCrewSize": 3`, `"maximumCrewSize": 1`, `c.json:11: maximumCrewSize: must be a whole number from 2 to 200, not 1`},
		{`"maxRound": 60`, `"maxRound": 60, "maxRound": 6`, `c.json:11: maxRound: given twice`},
		{`{"orientation": 0.5, "strength": 20}`, `[1]`, `c.json:7: wind: must be an object, not a list`},
		{`"Écume"`, `"\u001b[2J"`, `c.json:4: ship.name: must be one line of text`},
		{`"strength": 20}`, `"strength": 20,}`, `c.json:7: bad JSON at wind.strength: invalid character '}'`},
		{"3\n}", "3", `c.json:11: bad JSON at maximumCrewSize: the file ends too soon`},
		{"3\n}", "3\n}\n{}", `c.json:13: there is more text after the course`},
		{clean, ``, `c.json:1: bad JSON at the course: the file ends too soon`},
		{clean, strings.Repeat("[", 1e5), `nested 32 deep`},
	} {
		require.Contains(t, clean, test.sound)
		_, _, err := course.Read(file(strings.Replace(clean, test.sound, test.broken, 1)))
		assert.ErrorContains(t, err, test.message)
	}
}

func TestUnknownKeysAreIgnoredAndNamed(t *testing.T) {
	level := file(strings.Replace(clean, `{"orientation": 0.5, "strength": 20}`, `{"direction": 0.5, "strenght": 20}`, 1))
	c, _, err := course.Read(level)
	require.NoError(t, err)
	assert.Zero(t, c.Wind)
	offer, err := course.Game{}.Offer(level)
	require.NoError(t, err)
	assert.Equal(t, []string{"line 7: wind.direction: unknown key, ignored", "line 7: wind.strenght: unknown key, ignored"}, offer.Warnings)
}

func TestStartOnAReefGetsAWarning(t *testing.T) {
	_, warnings, err := course.Read(file(strings.Replace(clean, `{"x": 300}`, `{}`, 1)))
	require.NoError(t, err)
	assert.Equal(t, []string{"line 6: startingPositions[0]: a ship here touches a reef or another start"}, warnings)
}

func written(t require.TestingT, c *regatta.Course) entities.Level {
	data, err := course.Write(c)
	require.NoError(t, err)
	return file(string(data))
}

func TestWrittenCourseReadsBackTheSame(t *testing.T) {
	for _, level := range append(course.Game{}.Levels(), file(clean)) {
		c := mustRead(t, level)
		assert.Equal(t, c, mustRead(t, written(t, c)), level.Name)
	}
	rapid.Check(t, func(rt *rapid.T) {
		c := course.Generate(rapid.Uint64().Draw(rt, "seed"))
		require.Equal(rt, c, mustRead(rt, written(rt, c)))
	})
}

func TestUnknownKeysAreWrittenBack(t *testing.T) {
	c, warnings, err := course.Read(file(strings.NewReplacer(`"strength": 20`, `"direction" : 0.5`, `"maxRound"`, `"by": ["me", {}], "maxRound"`).Replace(clean)))
	require.NoError(t, err)
	require.Len(t, warnings, 2)
	again, _, err := course.Read(written(t, c))
	require.NoError(t, err)
	assert.Equal(t, []regatta.UnknownKey{{Key: "by", Value: `["me", {}]`}, {Object: "wind", Key: "direction", Value: "0.5"}}, again.Unknown)
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add(course.Game{}.Levels()[6].Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		level := entities.Level{Data: data}
		c, _, err := course.Read(level)
		if err != nil {
			return
		}
		again, _, err := course.Read(written(t, c))
		require.NoError(t, err)
		require.Equal(t, c, again)

		match, err := entities.Begin(course.Game{}, entities.Setup{Level: level, Players: entities.Players(entities.Easy)})
		require.NoError(t, err)
		runner := entities.NewRunner(match)
		for range 3 {
			runner.StepNow(t.Context())
		}
		require.NoError(t, match.Load(match.Save(nil), 0))
	})
}
