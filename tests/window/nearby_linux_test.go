package window_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/tests/island"
	"quintet/tests/window/driver"
)

func TestServerNearbyAppearsOnlyOnceTheOnlineScreenIsOpen(t *testing.T) {
	if !island.Enter(t) {
		return
	}
	island.IP(t, "link add near type veth peer name far", "link set far up")
	island.Connect(t, "near", "192.168.7.1/24")
	t.Setenv("QUINTET_MDNS", "")

	w := host.OpenWith(t, driver.Options{Env: []string{"QUINTET_MDNS="}})
	party{w}.play(10)
	groups, err := os.ReadFile("/proc/net/igmp")
	require.NoError(t, err)
	assert.NotContains(t, string(groups), "FB0000E0", "the menu has joined 224.0.0.251")

	serve(t, ":0", "--open", "race")
	party{w}.click(w, "Play online")
	party{w}.untilSays(w, "Nearby:")
	party{w}.click(w, "Free seats")
	party{w}.untilSays(w, "http://192.168.7.1:")
}
