package platforms

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/games"
	"quintet/netplay/replay"
	"quintet/tests/samples"
)

func TestReplaysVerifyOnEveryPlatform(t *testing.T) {
	folder := t.TempDir()
	all := samples.Main(t, games.Catalog())
	for _, sample := range all {
		var file bytes.Buffer
		require.NoError(t, replay.Write(&file, sample.Record(t)))
		require.NoError(t, os.WriteFile(filepath.Join(folder, strings.ReplaceAll(sample.Name, "/", "_")), file.Bytes(), 0o600))
	}
	source := verifierSource(t)
	for _, p := range []platform{
		linux("amd64", "amd64", "v1", "qemu-x86_64"),
		linux("amd64-v3", "amd64", "v3", "qemu-x86_64"),
		linux("arm64", "arm64", "", "qemu-aarch64"),
		browser(t),
	} {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			verifier := filepath.Join(t.TempDir(), "verifier")
			goCommand(t, p.env(), "build", "-o", verifier, source)
			output := p.run(t, verifier, folder)
			assert.Equal(t, fmt.Sprintln(len(all), "verified on", p.arch), output)
			t.Log(strings.TrimSpace(output))
		})
	}
}

// verifierSource writes a main that names each game's rules. The list of games
// also links their scenes, which need a display's libraries or a real browser.
func verifierSource(t *testing.T) string {
	t.Helper()
	var imports, values strings.Builder
	for _, game := range games.Catalog() {
		rules := reflect.TypeOf(game)
		fmt.Fprintf(&imports, "import %q\n", rules.PkgPath())
		fmt.Fprintf(&values, "%s{}, ", rules)
	}
	name := filepath.Join(t.TempDir(), "main.go")
	source := fmt.Appendf(nil, "package main\nimport \"quintet/tests/platforms/verifier\"\n%sfunc main() { verifier.Main(%s) }\n", &imports, &values)
	require.NoError(t, os.WriteFile(name, source, 0o600))
	return name
}
