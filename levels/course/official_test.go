package course_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/entities/regatta"
	"quintet/levels"
	"quintet/levels/course"
)

// official holds the real courses and logs, which are not ours to keep here.
const official = "../../../shared/regatta"

func officialCourse(tb testing.TB, name string) *regatta.Course {
	tb.Helper()
	if _, err := os.Stat(official); err != nil {
		tb.Skip("the official courses are not here")
	}
	paths, _ := filepath.Glob(filepath.Join(official, "courses", name+"*.json"))
	require.Len(tb, paths, 1)
	level, err := levels.ReadFile(paths[0])
	require.NoError(tb, err)
	c, _, err := course.Read(level)
	require.NoError(tb, err)
	return c
}

// gameLog is an official out.txt.
type gameLog struct {
	briefings []string
	rounds    [][]loggedTurn
	scores    string
}

type loggedTurn struct {
	message, reply string
	dropped        int
}

func readLog(t *testing.T, path string) gameLog {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	var log gameLog
	var turn *loggedTurn
	for _, entry := range regexp.MustCompile(`\d{4}-\d\d-\d\d [\d:,]+ \[\w+ ?\] `).Split(string(text), -1) {
		line, _, _ := strings.Cut(entry, "\n")
		switch reply, isReply := strings.CutPrefix(entry, "Player response:"); {
		case strings.HasPrefix(line, `{"goal"`):
			log.briefings = append(log.briefings, line)
		case strings.HasPrefix(line, "Starting round"):
			log.rounds = append(log.rounds, nil)
		case strings.HasPrefix(line, `{"ship"`):
			round := &log.rounds[len(log.rounds)-1]
			*round = append(*round, loggedTurn{message: line})
			turn = &(*round)[len(*round)-1]
		case isReply:
			var first json.RawMessage // A bot's own prints may follow it.
			require.NoError(t, json.NewDecoder(strings.NewReader(reply)).Decode(&first))
			turn.reply = string(first)
		case strings.HasPrefix(line, "Cannot execute"):
			turn.dropped++
		case strings.HasPrefix(line, "Game scores"):
			log.scores = line
		}
	}
	return log
}

func decoded[T any](t *testing.T, text string) (value T) {
	require.NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

// readBump returns each ship's positions after every substep that it made, by
// round and seat, or nil if the game has no output.bump.
func readBump(t *testing.T, path string, starts []regatta.Position) [][][]regatta.Position {
	text, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		return nil
	}
	require.NoError(t, err)
	var rounds [][][]regatta.Position
	seats := map[string]int{}
	for line := range strings.Lines(string(text)) {
		var id string
		var p regatta.Position
		if strings.HasPrefix(line, "ROUND") {
			rounds = append(rounds, make([][]regatta.Position, len(starts)))
		} else if n, _ := fmt.Sscanf(line, "POSITION %s %g %g %g", &id, &p.X, &p.Y, &p.Orientation); n < 4 {
			continue
		} else if rounds != nil {
			path := &rounds[len(rounds)-1][seats[id]]
			*path = append(*path, p)
		} else {
			seats[id] = slices.Index(starts, p)
		}
	}
	return rounds
}
