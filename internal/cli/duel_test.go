package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/levels/fleet"
	"quintet/scenes/stage"
)

func runDuel(t *testing.T, stderr io.Writer, args ...string) (int, string) {
	var stdout strings.Builder
	status := Run(t.Context(), stage.Games{{Rules: fleet.Game{}}}, append([]string{"duel", "--bot", "--pause", "0s"}, args...), &stdout, stderr)
	return status, stdout.String()
}

// duelPair plays two duel commands against each other on loopback.
func duelPair(t *testing.T, hostArgs, guestArgs []string) (host, guest printed) {
	t.Helper()
	said, says := io.Pipe()
	go func() {
		defer says.Close()
		host.status, host.stdout = runDuel(t, says, append(hostArgs, "--listen", "127.0.0.1:0")...)
	}()
	lines := bufio.NewReader(said)
	first, err := lines.ReadString('\n')
	require.NoError(t, err)
	rest := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(lines)
		rest <- text
	}()
	var stderr strings.Builder
	guest.status, guest.stdout = runDuel(t, &stderr, append(guestArgs, "--connect", strings.TrimSpace(strings.TrimPrefix(first, "listening on")))...)
	host.stderr, guest.stderr = string(<-rest), stderr.String()
	return host, guest
}

func TestTwoDuelsAgreeOnEveryGame(t *testing.T) {
	const games = 20
	folder := t.TempDir()
	flags := func(name string) []string {
		return []string{"--name", name, "--strength", "easy", "--games", fmt.Sprint(games), "--record", filepath.Join(folder, name+".qreplay")}
	}
	host, guest := duelPair(t, flags("Zoé"), flags("Noël"))
	require.Zero(t, host.status, host.stderr)
	require.Zero(t, guest.status, guest.stderr)
	mirrored := strings.NewReplacer("won", "lost", "lost", "won", "Noël", "Zoé").Replace(host.stdout)
	assert.Equal(t, strings.Split(mirrored, "\n")[:games], strings.Split(guest.stdout, "\n")[:games])
	assert.Contains(t, host.stdout, fmt.Sprintf("won %d,", strings.Count(host.stdout, ": won")))

	verified := runWith(t, entities.Catalog{fleet.Game{}}, "replay", "--verify", filepath.Join(folder, "Zoé-20.qreplay"))
	assert.Zero(t, verified.status, verified.stderr)
}

func TestDuelKeepsItsReplayAmongTheRecentOnes(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	host, _ := duelPair(t, nil, []string{"--record", filepath.Join(home, "guest.qreplay")})
	require.Zero(t, host.status, host.stderr)
	_, err := os.Stat(strings.TrimSpace(strings.TrimPrefix(host.stderr, "replay:")))
	assert.NoError(t, err)
}

func TestDuelsThatDisagreeNameTheFlag(t *testing.T) {
	record := []string{"--record", filepath.Join(t.TempDir(), "game.qreplay")}
	host, guest := duelPair(t, append([]string{"--host-first", "--pause", "10ms"}, record...), record)
	assert.Equal(t, exitFailed, host.status)
	assert.Contains(t, guest.stderr, "try --host-first")
	assert.Empty(t, host.stdout+guest.stdout, "nobody won")
}

func TestDuelRefusesFlagsThatMakeNoSense(t *testing.T) {
	for words, args := range map[string][]string{
		"--listen":    {},
		"together":    {"--listen", "127.0.0.1:0", "--connect", "127.0.0.1:0"},
		"--games":     {"--listen", "127.0.0.1:0", "--games", "0"},
		"--name":      {"--listen", "127.0.0.1:0", "--name", strings.Repeat("é", 128)},
		"no strength": {"--listen", "127.0.0.1:0", "--strength", "human"},
	} {
		var stderr strings.Builder
		status, _ := runDuel(t, &stderr, args...)
		assert.Equal(t, exitUsage, status, words)
		assert.Contains(t, stderr.String(), words)
	}
}
