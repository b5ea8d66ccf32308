package network

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/netplay"
	"quintet/tests/network/served"
)

func TestMain(m *testing.M) {
	served.StandIn()
	if link := os.Getenv(playerEnv); link != "" {
		if err := playArkanoid(link); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

// serve runs the real command until the test ends.
func serve(t testing.TB, flags ...string) *served.Server {
	t.Helper()
	server, err := served.Self(flags...)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = server.Stop() })
	return server
}

// await updates some windows on the real clock until something has happened.
func await(t testing.TB, what string, done func() bool, rooms ...netplay.Room) {
	t.Helper()
	frames := time.NewTicker(frameTime)
	defer frames.Stop()
	for deadline := time.Now().Add(time.Minute); !done(); <-frames.C {
		require.True(t, time.Now().Before(deadline), "it never happened that "+what)
		for _, room := range rooms {
			room.Update(frameTime)
		}
	}
}
