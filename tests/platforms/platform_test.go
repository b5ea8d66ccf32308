package platforms

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type platform struct {
	name, os, arch, level string
	// launcher comes before the program on its command line.
	launcher []string
}

func linux(name, arch, level, qemu string) platform {
	if runtime.GOOS == "linux" && runtime.GOARCH == arch {
		return platform{name, "linux", arch, level, nil}
	}
	return platform{name, "linux", arch, level, []string{qemu}}
}

func browser(t *testing.T) platform {
	t.Helper()
	root := strings.TrimSpace(goCommand(t, nil, "env", "GOROOT"))
	return platform{"wasm", "js", "wasm", "", []string{"node", "--stack-size=8192", filepath.Join(root, "lib/wasm/wasm_exec_node.js")}}
}

func (p platform) env() []string {
	return []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "GOAMD64=" + p.level}
}

// run returns what a program prints. Without the launcher it skips the test, except in CI.
func (p platform) run(t *testing.T, program string, args ...string) string {
	t.Helper()
	line := slices.Concat(p.launcher, []string{program}, args)
	if _, err := exec.LookPath(line[0]); err != nil && os.Getenv("CI") == "" {
		t.Skipf("needs %s: %v", line[0], err)
	}
	command := exec.CommandContext(t.Context(), line[0], line[1:]...)
	command.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's wasm has room for only a small environment.
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, env)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}
