package cockpit

import (
	"os"

	"golang.org/x/sys/unix"
)

// environments yields each of this user's processes, with the arguments and environment that it started with.
func environments(yield func(pid int, environment []byte) bool) {
	processes, _ := unix.SysctlKinfoProcSlice("kern.proc.uid", os.Getuid()) // Without it, the process group is all there is.
	for i := range processes {
		pid := int(processes[i].Proc.P_pid)
		if environment, err := unix.SysctlRaw("kern.procargs2", pid); err == nil && !yield(pid, environment) {
			return
		}
	}
}
