package platforms

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheStoresBrowserTestsPassUnderNode(t *testing.T) {
	t.Parallel()
	wasm := browser(t)
	tests := filepath.Join(t.TempDir(), "store.test")
	goCommand(t, wasm.env(), "test", "-c", "-vet=off", "-o", tests, "quintet/internal/store")
	assert.Contains(t, wasm.run(t, tests, "-test.v"), "--- PASS: TestABrowser")
}
