//go:build !js

package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"quintet/assets/web"
	"quintet/netplay/invite"
	"quintet/tests/network/served"
	"quintet/tests/window/driver"
)

//nolint:gochecknoglobals // TestMain has no other way to hand them to the tests.
var (
	desktop *driver.Host
	built   func() (product, error)
)

func TestMain(m *testing.M) {
	driver.Main(func(host *driver.Host) int {
		scratch, err := os.MkdirTemp("", "quintet-browser")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(scratch)
		desktop, built = host, sync.OnceValues(func() (product, error) { return build(scratch) })
		return m.Run()
	})
}

// product is what go generate and go build make.
type product struct{ site, binary string }

// build leaves the checkout alone: an overlay puts the game where go generate would.
func build(scratch string) (product, error) {
	p := product{site: filepath.Join(scratch, "site"), binary: filepath.Join(scratch, "quintet.exe")}
	source, err := filepath.Abs("../../assets/web")
	if err := errors.Join(err, os.CopyFS(p.site, web.Files())); err != nil {
		return p, err
	}
	generated := map[string]string{}
	for _, name := range []string{web.Game, web.Runtime, web.Manifest, web.Icon} {
		generated[filepath.Join(source, name)] = filepath.Join(p.site, name)
	}
	overlay := filepath.Join(scratch, "overlay.json")
	text, err := json.Marshal(map[string]map[string]string{"Replace": generated})
	if err := errors.Join(err, os.WriteFile(overlay, text, 0o600)); err != nil {
		return p, err
	}
	for _, args := range [][]string{
		{"run", "quintet/internal/webbuild", p.site},
		{"build", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", p.binary, "quintet"},
	} {
		if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
			return p, fmt.Errorf("%w: %s", err, output)
		}
	}
	return p, nil
}

func theProduct(t testing.TB) product {
	t.Helper()
	chromium(t) // Without it, building is in vain.
	p, err := built()
	require.NoError(t, err)
	return p
}

// serve runs quintet serve on loopback.
func serve(t testing.TB, flags ...string) invite.Address {
	t.Helper()
	server, err := served.Serve(theProduct(t).binary, flags...)
	require.NoError(t, err)
	t.Cleanup(func() {
		log, err := server.Stop()
		require.NoError(t, err, log)
	})
	return server.Address
}
