// Package window_test plays the real window with injected input.
package window_test

import (
	"testing"

	"quintet/tests/window/driver"
)

var host *driver.Host //nolint:gochecknoglobals // TestMain has no other way to hand it to the tests.

func TestMain(m *testing.M) {
	driver.Main(func(h *driver.Host) int {
		host = h
		return m.Run()
	})
}
