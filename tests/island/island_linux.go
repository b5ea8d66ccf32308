// Package island runs a test in a network namespace of its own, so that it can
// speak multicast and listen everywhere without any real network hearing it.
package island

import (
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// roleVariable tells a copy of the test which machine it is.
const roleVariable = "QUINTET_TEST_ISLAND"

// Role is "" outside, and else what Start was given.
func Role() string { return os.Getenv(roleVariable) }

// Enter reports whether this process is in a namespace. If it is not, it has run
// the same test in one, and the caller is done.
func Enter(t *testing.T) bool {
	t.Helper()
	if Role() != "" {
		IP(t, "link set lo up")
		return true
	}
	if _, err := exec.LookPath("ip"); err != nil {
		t.Skip("no network can be laid without iproute2: ", err)
	}
	require.NoError(t, Start(t, "first").Wait())
	return false
}

// Start runs the same test again, on a machine with no network.
func Start(t *testing.T, role string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	command := exec.CommandContext(t.Context(), self, "-test.run", "^"+t.Name()+"$")
	command.Env = append(os.Environ(), roleVariable+"="+role)
	command.Stdout, command.Stderr = t.Output(), t.Output()
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		command.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		command.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		command.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	if err := command.Start(); err != nil {
		t.Skip("no network namespace can be made: ", err)
	}
	return command
}

// IP runs commands of iproute2's, and only inside a namespace.
func IP(t *testing.T, commands ...string) {
	t.Helper()
	require.NotEmpty(t, Role(), "this would change the real network")
	for _, command := range commands {
		output, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput()
		require.NoError(t, err, "ip %s: %s", command, output)
	}
}

// Connect gives an adapter an address, such as 192.168.7.1/24, and the default route.
// It waits for the adapter to be plugged in, and for its other end to be up.
func Connect(t *testing.T, adapter, address string) {
	t.Helper()
	await := func(flags net.Flags) {
		require.Eventually(t, func() bool {
			found, err := net.InterfaceByName(adapter)
			return err == nil && found.Flags&flags == flags
		}, time.Minute, 10*time.Millisecond)
	}
	await(0)
	IP(t, "address add "+address+" dev "+adapter, "link set "+adapter+" up", "route add default dev "+adapter)
	await(net.FlagRunning)
}
