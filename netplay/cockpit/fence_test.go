//go:build !js

package cockpit

import (
	"net"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/netplay/local"
)

const patience = 30 * time.Second

// awaitDescendant starts a cockpit that breeds, and returns the check that its child is dead.
func awaitDescendant(t *testing.T, start func(address string)) (requireDead func()) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	start(listener.Addr().String())
	require.NoError(t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	return func() {
		require.NoError(t, connection.SetDeadline(time.Now().Add(patience)))
		_, err := connection.Read(make([]byte, 1))
		require.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the cockpit's child lives on")
	}
}

func TestNothingThatACockpitStartsOutlivesTheMatch(t *testing.T) {
	for _, act := range []string{"breed", "abscond"} {
		t.Run(act, func(t *testing.T) {
			t.Parallel()
			var r *race
			requireDead := awaitDescendant(t, func(address string) { r = newRace(t, "", acting(act, address), 0) })
			r.sail(2)
			assert.Equal(t, regatta.UnderWay, r.ship.Outcome, r.ship.Reason)
			requireDead()
		})
	}
}

func TestACockpitThatExitsTakesItsChildrenWithIt(t *testing.T) {
	var r *race
	requireDead := awaitDescendant(t, func(address string) { r = newRace(t, "", acting("orphan", address), 0) })
	require.True(t, r.StepNow(t.Context()))
	assert.Equal(t, regatta.ClientError, r.ship.Outcome)
	requireDead()
}

func TestNothingThatACockpitStartsOutlivesAKilledReferee(t *testing.T) {
	var host *exec.Cmd
	requireDead := awaitDescendant(t, func(address string) {
		host = exec.CommandContext(t.Context(), os.Args[0], "act", "host", address)
		require.NoError(t, host.Start())
	})
	require.NoError(t, host.Process.Kill())
	require.Error(t, host.Wait())
	requireDead()
}

func TestALocalMatchEndsItsCockpitsWhileTheResultsAreStillOnShow(t *testing.T) {
	t.Parallel()
	match := newMatch(t, "")
	match.State.(*regatta.State).Course.MaxRound = 1
	var session *local.Session
	requireDead := awaitDescendant(t, func(address string) {
		session = local.New(match, local.Options{Bots: map[entities.Seat]entities.Bot{0: Start(acting("breed", address), 0, Options{})}})
	})
	defer session.Close()
	for !match.State.Outcome().Over {
		session.Update(regatta.RoundPeriod)
		time.Sleep(time.Millisecond)
	}
	requireDead()
}
