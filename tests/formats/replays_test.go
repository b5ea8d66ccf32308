package formats

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/netplay/replay"
	"quintet/tests/samples"
)

var add = flag.Bool("add", false, "write the samples that the present versions lack") //nolint:gochecknoglobals // A test's flag.

// sampleTicks reaches past a replay's first checksum and keeps the files small.
const sampleTicks = 300

func replaysFolder(game entities.Game) string {
	return fmt.Sprintf("testdata/replays/%s-rules-%d", game.Info().Name, game.Info().Rules)
}

func TestEveryGameHasReplaysUnderItsPresentRules(t *testing.T) {
	for _, game := range games.Catalog() {
		if _, err := os.Stat(replaysFolder(game)); err != nil && *add {
			addReplays(t, game)
		}
		assert.DirExists(t, replaysFolder(game), "run go test ./tests/formats -add")
	}
}

func addReplays(t *testing.T, game entities.Game) {
	t.Helper()
	require.NoError(t, os.MkdirAll(replaysFolder(game), 0o777))
	write := func(name string, recorder *replay.Recorder) {
		var file bytes.Buffer
		require.NoError(t, replay.Write(&file, recorder.Replay()))
		require.NoError(t, os.WriteFile(filepath.Join(replaysFolder(game), name+replay.Extension), file.Bytes(), 0o666))
	}
	for i, sample := range samples.Main(t, entities.Catalog{game}) {
		match := sample.Begin(t)
		_, secret := match.State.(entities.Secret)
		whole, view := replay.NewRecorder(match), replay.NewViewRecorder(match, 0)
		require.NoError(t, samples.Play(t.Context(), match, min(sampleTicks, sample.Length(match)), func(inputs []entities.Input, events []entities.Event) {
			whole.Record(inputs, events)
			view.Record(inputs, events)
		}))
		name := strings.Join(strings.Split(sample.Name, "/")[1:], "-")
		write(name, whole)
		if secret && i == 0 {
			write(name+"-view", view)
		}
	}
}

func TestEveryReplayOpensAndReachesItsResult(t *testing.T) {
	files, err := filepath.Glob("testdata/replays/*/*")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(strings.TrimPrefix(filepath.ToSlash(file), "testdata/replays/"), func(t *testing.T) {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			recorded, err := replay.Read(bytes.NewReader(data))
			require.NoError(t, err)
			game, err := games.Catalog().Find(recorded.Game)
			require.NoError(t, err)
			if recorded.Rules == game.Info().Rules {
				require.NoError(t, replay.Verify(game, recorded), "the rules have changed, so raise their version")
			}

			final, err := recorded.Final(game)
			require.NoError(t, err)
			assert.Equal(t, recorded.Outcome, final.State.Outcome())
			assert.Equal(t, recorded.Ticks, final.Tick())
			require.NoError(t, replay.Events(game, recorded, func(int, entities.Event) error { return nil }))
		})
	}
}
