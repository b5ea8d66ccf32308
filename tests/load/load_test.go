package main

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/tests/network/served"
)

func TestMain(m *testing.M) {
	if os.Getenv(relayEnv) != "" {
		main()
	}
	m.Run()
}

func build(t testing.TB) string {
	t.Helper()
	binary, err := served.Build(t.TempDir())
	require.NoError(t, err)
	return binary
}

func TestASmallCrowdPlaysAndWatches(t *testing.T) {
	binary := build(t)
	held, err := holdRooms(binary, 5, time.Second)
	require.NoError(t, err)
	assert.Positive(t, held.followed)
	assert.NotEmpty(t, held.passed)

	watched, err := watchBattle(binary, "classic", 20, time.Second)
	require.NoError(t, err)
	assert.Positive(t, watched.followed)
}

func BenchmarkFigureRoomCost(b *testing.B) {
	binary := build(b)
	for b.Loop() {
		relay, ours, err := compare(binary, 200, 5*time.Second)
		require.NoError(b, err)
		b.ReportMetric(ours.cores/relay.cores, "of-relay-CPU")
		b.ReportMetric(ours.cpuPerRoom(), "µs/s/room")
		b.ReportMetric(relay.cpuPerRoom(), "relay-µs/s/room")
		b.ReportMetric(ours.kibPerRoom(), "KiB/room")
		b.ReportMetric(relay.kibPerRoom(), "relay-KiB/room")
	}
}

// BenchmarkFigureThousand is a short form of the tool's own run.
func BenchmarkFigureThousand(b *testing.B) {
	binary := build(b)
	for b.Loop() {
		held, err := holdRooms(binary, 1000, 10*time.Second)
		require.NoError(b, err)
		b.ReportMetric(held.onTime(), "rooms-%-on-time")
		b.ReportMetric(held.cores, "rooms-cores")
		watched, err := watchBattle(binary, "swarm-10k", 1000, 5*time.Second)
		require.NoError(b, err)
		b.ReportMetric(watched.onTime(), "watchers-%-on-time")
		b.ReportMetric(100*watched.followed, "watchers-%-followed")
	}
}
