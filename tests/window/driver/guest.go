package driver

import (
	"context"
	"os"
	"strconv"

	"github.com/fxamacker/cbor/v2"

	"quintet/internal/cli"
	"quintet/internal/games"
	"quintet/scenes/shell"
)

// The variables that turn this same program into the game.
const (
	endpointVariable    = "QUINTET_TEST_HOST"
	crashVariable       = "QUINTET_TEST_CRASH"
	observationVariable = "QUINTET_TEST_OBSERVATION"
	clipboardVariable   = "QUINTET_TEST_CLIPBOARD"
)

// runGuest is the game's own main, but for a probe that leaves each frame's observation in a file.
func runGuest(endpoint string) int {
	probe := shell.Probe{Host: endpoint, Listen: "127.0.0.1:0", OnFrame: func(observation shell.Observation) {
		data, err := cbor.Marshal(observation)
		if err == nil {
			err = os.WriteFile(os.Getenv(observationVariable), data, 0o600)
		}
		if err != nil {
			panic(err)
		}
	}}
	all := games.All()
	if tick, _ := strconv.Atoi(os.Getenv(crashVariable)); tick > 0 {
		all = withFault(all, tick)
	}
	probe.Clipboard = fileClipboard(os.Getenv(clipboardVariable))
	return cli.RunProbed(context.Background(), all, probe, os.Args[1:], os.Stdout, os.Stderr)
}

// fileClipboard is a path that keeps a test off the user's own clipboard.
type fileClipboard string

func (c fileClipboard) Copy(text string) error { return os.WriteFile(string(c), []byte(text), 0o600) }

func (c fileClipboard) Paste() (string, error) {
	data, err := os.ReadFile(string(c))
	return string(data), err
}
