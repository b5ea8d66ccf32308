package served

import (
	"os"

	"quintet/internal/cli"
	"quintet/internal/games"
)

const standInEnv = "QUINTET_STAND_IN"

// Self is Serve with this very program standing in for quintet, which saves
// building it. The program must begin by calling StandIn.
func Self(flags ...string) (*Server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := serveCommand(self, flags)
	command.Env = append(os.Environ(), standInEnv+"=1")
	return Start(command)
}

// StandIn becomes quintet, and never returns, in a process that Self has started.
func StandIn() {
	if os.Getenv(standInEnv) != "" {
		cli.Main(games.All())
	}
}
