package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	standIn()
	m.Run()
}

func TestASmallCrowdPlays(t *testing.T) {
	t.Parallel()
	held, err := holdRooms(5, time.Second)
	require.NoError(t, err)
	assert.Positive(t, held.followed)
	assert.NotEmpty(t, held.passed)
}

func TestASmallCrowdWatches(t *testing.T) {
	t.Parallel()
	watched, err := watchBattle("classic", 20, time.Second)
	require.NoError(t, err)
	assert.Positive(t, watched.followed)
}

func BenchmarkFigureRoomCost(b *testing.B) {
	for b.Loop() {
		relay, ours, err := compare(200, 5*time.Second)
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
	for b.Loop() {
		held, err := holdRooms(1000, 10*time.Second)
		require.NoError(b, err)
		b.ReportMetric(held.onTime(), "rooms-%-on-time")
		b.ReportMetric(held.cores, "rooms-cores")
		watched, err := watchBattle("swarm-10k", 1000, 5*time.Second)
		require.NoError(b, err)
		b.ReportMetric(watched.onTime(), "watchers-%-on-time")
		b.ReportMetric(100*watched.followed, "watchers-%-followed")
	}
}
