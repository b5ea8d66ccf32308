package scenario

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/levels"
)

// small has five lines.
const small = `field 100 100
team red drones 2 castle 10 10 camp 0 0 30 30
team green drones 2 castle 90 10 camp 70 0 30 30
team violet drones 2 castle 90 90 camp 70 70 30 30
team blue drones 2 castle 10 90 camp 0 70 30 30
`

func levelOf(text string) entities.Level { return entities.Level{Name: "war.txt", Data: []byte(text)} }

func read(t testing.TB, text string) *File {
	t.Helper()
	file, err := Read(levelOf(text))
	require.NoError(t, err)
	return file
}

func TestAFaultGetsItsLineAndCause(t *testing.T) {
	swap := func(old, with string) string { return strings.Replace(small, old, with, 1) }
	for text, want := range map[string]string{
		small + "tree a {\n selector {\n  shoot\n }\n}":                            `8: no node "shoot"`,
		small + "tree a {\n sequence {\n }\n}":                                     "7: sequence is empty",
		small + "tree a {\n sequence {\n fire\n":                                   "7: the { of sequence is never closed",
		small + "tree a {\n fire\ntree b { fire }":                                 "6: the { of tree a is never closed",
		small + "tree a {\n sequence\n fire }":                                     "7: sequence needs its nodes between { and }",
		small + "tree a { fire { wait 1 } }":                                       "6: fire takes no children",
		small + "tree a {\n wait\n}":                                               "7: wait needs a number",
		small + "tree a { wait 0,5 }":                                              `6: wait: "0,5" is not a number; write`,
		small + "tree a { wait 1 2 }":                                              "6: 2 is one number too many for wait",
		small + "tree a { fire 2 }":                                                "6: 2 is one number too many for fire",
		small + "tree a { closest 30 10 }":                                         "6: closest: the least radius, 10, comes before",
		small + "tree a { fire } }":                                                `6: "}" is one word too many`,
		small + "tree a { fire }\ntree A { fire }":                                 "7: tree a was given on line 6 already",
		small + "tree a { repeat 2 { repeat 2 { repeat 2 { repeat 2 { fire } }}}}": "6: repeats with a count nest at most 3 deep",
		small + "tree a { " + strings.Repeat("not { ", 9999):                       "6: a tree has fewer than 200 nodes",
		small + "sight NaN":                                                        "6: sight: nan is not from 1 to",
		small + "gold 1.5":                                                         "6: gold: 1.5 is not a whole number",
		small + "gold 1 000":                                                       `6: "000" is one word too many`,
		small + "bounty 100":                                                       "6: the bounty must be less than the price",
		small + "drone range 90":                                                   "6: a drone's orbs fly 60, which is short",
		small + "wood 50 50 10\nrock 50 66 3":                                      "7: leave 5 units to the wood or rock of line 6",
		small + "wood 50 12 10":                                                    "6: leave 5 units to the edge",
		small + "rock 40 40 60 40 50 45 50 60":                                     "6: the corners must go in order",
		small + "rock 40 40 60 40":                                                 "6: a rock is X Y RADIUS",
		"scenario 2\n" + small:                                                     `1: this release reads "scenario 1"`,
		"My war\n" + small:                                                         `1: no statement "my"`,
		"":                                                                         "1: a scenario needs a line",
		swap("team blue", "# team blue"):                                           "5: there is no team blue",
		swap("drones 2", "drones 2 snipers 1"):                                     "2: violet alone has snipers",
		swap("drones 2", "drones 101"):                                             "2: the camp of team red has room for 100 drones",
		swap("drones 2", "drones 2 tree sly"):                                      `2: no tree "sly": choose from standard`,
		swap("castle 10 10", "castle 10 110"):                                      "2: the castle and camp of team red must be on",
		swap("drones 2", "drones 199999"):                                          "2: the armies have 200005 drones",
		swap("castle 10 10", ""):                                                   "2: team red needs",
	} {
		_, err := Read(levelOf(text))
		var fault *levels.Error
		require.ErrorAs(t, err, &fault, want)
		assert.Contains(t, err.Error(), "war.txt:"+want)
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := strings.Replace(string(builtIn(t, "classic").Data), "title Classic", "", 1)
	want := read(t, clean)
	for name, text := range map[string]string{
		"windows":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"spaced":    strings.NewReplacer("\n", " \n\n", "  ", "\t").Replace(clean),
		"capitals":  strings.ToUpper(clean),
		"tight":     strings.NewReplacer(" {", "{", " }", "}").Replace(clean),
		"own lines": strings.ReplaceAll(clean, "{", "\n{\n"),
	} {
		assert.Equal(t, want.Scenario, read(t, text).Scenario, name)
	}
}

func TestWritingLosesNothing(t *testing.T) {
	commented := "# top\n" + small + "title War #2 {É}\nwood 50 50 9.25 # oak\ntree a {\n # why\n wait 1 # so\n fire }\n# end\n"
	for _, level := range append(Game{}.Levels(), levelOf(commented)) {
		file := read(t, string(level.Data))
		assert.Equal(t, file, read(t, string(Write(file))), level.Name)
	}
	written := string(Write(read(t, commented)))
	for _, kept := range []string{"# top\nfield", "title War #2 {É}\n", "# oak\nwood", "# why\n", "# so\n", "# end\n"} {
		assert.Contains(t, written, kept)
	}
}

func TestClassicSpellsOutTheDefaults(t *testing.T) {
	classic, defaults := read(t, string(builtIn(t, "classic").Data)), read(t, small)
	assert.Equal(t, defaults.Models, classic.Models)
	assert.Equal(t, stockTrees()[0], classic.Trees[0])
	assert.Equal(t, drones.Model{Health: 50, Speed: 10, Range: 15, Burst: 2, Reload: 1, Damage: 5, OrbSpeed: 20, OrbLife: 3}, classic.Models[drones.Soldier])
}

func FuzzRead(f *testing.F) {
	f.Add(small + "rock 40 40 60 40 50 60\ntree standard { repeat 2 { not { chance 9 } closest 1 90 retreat 1 go-home } }")
	f.Add(string(builtIn(f, "siege").Data))
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Read(levelOf(text))
		if err != nil {
			var fault *levels.Error
			require.ErrorAs(t, err, &fault)
			return
		}
		assert.Equal(t, string(Write(file)), string(Write(read(t, string(Write(file))))))
		if file.Size() < 1000 {
			play(t, start(t, levelOf(text), 1), 1)
		}
	})
}
