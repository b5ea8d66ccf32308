//go:build unix && !darwin

package cockpit

import (
	"os"
	"strconv"
)

// environments yields each process that this user may look into, with the environment that it started with.
func environments(yield func(pid int, environment []byte) bool) {
	entries, _ := os.ReadDir("/proc") // Without it, the process group is all there is.
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if environment, err := os.ReadFile("/proc/" + entry.Name() + "/environ"); err == nil && !yield(pid, environment) {
			return
		}
	}
}
