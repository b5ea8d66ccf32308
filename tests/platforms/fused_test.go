package platforms

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// fusedIn returns the lines of source that arm64 compiles to a fused multiply-add.
func fusedIn(t *testing.T, packages ...string) []string {
	t.Helper()
	assembly := goCommand(t, []string{"GOOS=linux", "GOARCH=arm64"}, append([]string{"build", "-gcflags=-S"}, packages...)...)
	fused := regexp.MustCompile(`\((.+:\d+).*\)\tFN?M(ADD|SUB)[DS]\t`)
	var places []string
	for line := range strings.Lines(assembly) {
		if !strings.Contains(line, "\tF") {
			continue
		}
		if found := fused.FindStringSubmatch(line); found != nil {
			places = append(places, found[1])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func TestRulesHaveNoFusedMultiplyAdd(t *testing.T) {
	t.Parallel()
	places := fusedIn(t, "quintet/physics/...", "quintet/entities/...", "quintet/levels/...")
	assert.Empty(t, places, "wrap each product that feeds a sum in float64() or float32()")
}

func TestTheScanFindsAFusedMultiplyAdd(t *testing.T) {
	t.Parallel()
	assert.Len(t, fusedIn(t, "./testdata/fused"), 1)
}
