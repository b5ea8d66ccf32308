package driver

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/scenes/shell"
)

const directVariable = "QUINTET_TEST_DIRECT"

// Launch starts the game in an ordinary window on the display, where it keeps
// its own time, and returns once it has drawn its first frame.
func (h *Host) Launch(t testing.TB, args ...string) *os.Process {
	t.Helper()
	h.needDisplay(t)
	self, err := os.Executable()
	require.NoError(t, err)
	home := t.TempDir()
	game := exec.Command(self, args...)
	game.Env = append(os.Environ(), directVariable+"=1", "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home)
	output, err := game.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, game.Start())
	t.Cleanup(func() {
		_ = game.Process.Kill() // The caller may have ended it already.
		_ = game.Wait()
	})
	_, err = bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err, "the game ended before its first frame")
	return game.Process
}

func runDirect() int {
	frames := 0
	probe := shell.Probe{Listen: "127.0.0.1:0", OnFrame: func(shell.Observation) {
		// A frame is on the display once the next one is being drawn.
		if frames++; frames == 2 {
			fmt.Println("drawn")
		}
	}}
	return cli.RunProbed(context.Background(), games.All(), probe, os.Args[1:], os.Stdout, os.Stderr)
}
