package nearby_test

import (
	"fmt"
	"net"
	"os"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/netplay/nearby"
	"quintet/tests/island"
)

func announce(t *testing.T, ip string, port int, window bool) (stop func()) {
	t.Helper()
	stop, err := nearby.Announce(&net.TCPAddr{IP: net.ParseIP(ip), Port: port}, window)
	require.NoError(t, err)
	t.Cleanup(stop)
	return stop
}

func TestServersAreFoundFromAnotherMachineUnlessOnLoopback(t *testing.T) {
	if !island.Enter(t) {
		return
	}
	if island.Role() == "player" {
		island.Connect(t, "far", "192.168.7.2/24")
		var found []nearby.Server
		require.Eventually(t, func() bool { found = nearby.Browse(t.Context()); return len(found) >= 2 }, time.Minute, 10*time.Millisecond)
		require.Len(t, found, 2)
		assert.Equal(t, "http://192.168.7.1:7450/", found[0].Address.Page())
		assert.Equal(t, "http://192.168.7.1:7451/", found[1].Address.Page())
		assert.Equal(t, []bool{false, true}, []bool{found[0].Window, found[1].Window})
		return
	}
	player := island.Start(t, "player")
	island.IP(t, fmt.Sprint("link add near type veth peer name far netns ", player.Process.Pid))
	island.Connect(t, "near", "192.168.7.1/24")

	announce(t, "127.0.0.1", 7448, false)
	sockets, err := os.ReadFile("/proc/net/udp")
	require.NoError(t, err)
	assert.NotContains(t, string(sockets), fmt.Sprintf(":%X ", 5353), "a server on loopback opens no socket")

	announce(t, "::", 7449, false)()
	announce(t, "::", 7450, false)
	announce(t, "192.168.7.1", 7451, true)
	require.NoError(t, player.Wait())
}

func TestOnlyTheLocalNetworkIsAnswered(t *testing.T) {
	if !island.Enter(t) {
		return
	}
	island.IP(t, "link add near type veth peer name far", "link set far up", "address add 10.9.9.9/32 dev lo")
	island.Connect(t, "near", "192.168.7.1/24")
	announce(t, "192.168.7.1", 7450, false)

	query, err := new(dns.Msg).SetQuestion("_quintet._tcp.local.", dns.TypePTR).Pack()
	require.NoError(t, err)
	answers := func(from string, wait time.Duration, packets ...[]byte) bool {
		socket, err := net.DialUDP("udp4", &net.UDPAddr{IP: net.ParseIP(from)}, &net.UDPAddr{IP: net.IPv4(192, 168, 7, 1), Port: 5353})
		require.NoError(t, err)
		defer socket.Close()
		for _, packet := range packets {
			_, err = socket.Write(packet)
			require.NoError(t, err)
		}
		require.NoError(t, socket.SetReadDeadline(time.Now().Add(wait)))
		_, err = socket.Read(make([]byte, 1500))
		return err == nil
	}
	assert.True(t, answers("192.168.7.1", time.Minute, []byte("garbage"), query[:20], query))
	assert.False(t, answers("10.9.9.9", 300*time.Millisecond, query))
}
