package platforms

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/netplay/replay"
	"quintet/tests/samples"
)

type platform struct {
	name, os, arch, level string
	// launcher comes before the program on its command line.
	launcher []string
}

func platformsHere(t *testing.T) []platform {
	t.Helper()
	emulated := func(arch, qemu string) []string {
		if runtime.GOOS == "linux" && runtime.GOARCH == arch {
			return nil
		}
		return []string{qemu}
	}
	root := strings.TrimSpace(goCommand(t, nil, "env", "GOROOT"))
	return []platform{
		{"amd64", "linux", "amd64", "v1", emulated("amd64", "qemu-x86_64")},
		{"amd64-v3", "linux", "amd64", "v3", emulated("amd64", "qemu-x86_64")},
		{"arm64", "linux", "arm64", "", emulated("arm64", "qemu-aarch64")},
		{"wasm", "js", "wasm", "", []string{"node", "--stack-size=8192", filepath.Join(root, "lib/wasm/wasm_exec_node.js")}},
	}
}

func TestReplaysVerifyOnEveryPlatform(t *testing.T) {
	folder := t.TempDir()
	all := samples.Main(t, games.Catalog())
	for _, sample := range all {
		var file bytes.Buffer
		require.NoError(t, replay.Write(&file, sample.Record(t)))
		require.NoError(t, os.WriteFile(filepath.Join(folder, strings.ReplaceAll(sample.Name, "/", "_")), file.Bytes(), 0o600))
	}
	for _, p := range platformsHere(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			if p.launcher != nil {
				requireTool(t, p.launcher[0])
			}
			verifier := filepath.Join(t.TempDir(), "verifier")
			goCommand(t, []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "GOAMD64=" + p.level}, "build", "-o", verifier, "./verifier")

			line := append(p.launcher, verifier, folder)
			command := exec.CommandContext(t.Context(), line[0], line[1:]...)
			command.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's wasm has room for only a small environment.
			output, err := command.CombinedOutput()
			require.NoError(t, err, "%s", output)
			assert.Equal(t, fmt.Sprintln(len(all), "verified on", p.arch), string(output))
			t.Logf("%s", output)
		})
	}
}

func requireTool(t *testing.T, name string) {
	t.Helper()
	_, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("needs %s: %v", name, err)
	}
	require.NoError(t, err)
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Env = append(append(os.Environ(), "CGO_ENABLED=0"), env...)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}
