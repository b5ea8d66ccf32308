package driver

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

// ensureDisplay starts Xvfb if X is needed and there is no display.
func ensureDisplay() (stop func(), err error) {
	if os.Getenv("DISPLAY") != "" || runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return func() {}, nil
	}
	// With -terminate it ends with its last client, even if this process is killed.
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-terminate", "5")
	output, err := xvfb.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := xvfb.Start(); err != nil {
		return nil, fmt.Errorf("no display, and no Xvfb to make one: %w", err)
	}
	stop = func() {
		_ = xvfb.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = xvfb.Wait()
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		stop()
		return nil, fmt.Errorf("no display, and Xvfb did not start: %w", err)
	}
	return stop, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}
