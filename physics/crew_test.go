package physics

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/goleak"
)

func TestACrewDoesEachJobOnceAndLeavesNoGoroutine(t *testing.T) {
	defer goleak.VerifyNone(t)
	done := make([]int, 100)
	crew := NewCrew(func(n int) { done[n]++ })
	crew.Run(100)
	crew.Run(0)
	crew.Run(2)
	assert.Equal(t, append([]int{2, 2}, slices.Repeat([]int{1}, 98)...), done)
}

func TestAJobsPanicReachesTheCaller(t *testing.T) {
	crew := NewCrew(func(n int) {
		if n == 50 {
			panic("job 50")
		}
	})
	assert.Panics(t, func() { crew.Run(100) })
	assert.NotPanics(t, func() { crew.Run(50) })
}
