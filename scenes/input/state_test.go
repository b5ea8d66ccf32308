package input

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quintet/scenes/locale"
)

func justPressed(actions ...Action) *State {
	s := NewState(&locale.Locale{})
	s.Pointer.Zoom = 1
	for _, action := range actions {
		s.frames[action] = 1
	}
	return s
}

func TestOnlyThePressThatLeavesAScreenIsSpent(t *testing.T) {
	const launch Action = "launch" // on the same key as Confirm
	confirming := justPressed(Confirm, launch)
	confirming.Spend()
	assert.False(t, confirming.Held(launch))

	steering := justPressed(Right)
	steering.Spend()
	assert.True(t, steering.Held(Right), "a match that starts by itself takes the key")
}

func TestAPressIsFreshAndAHoldIsNot(t *testing.T) {
	s := justPressed(Confirm)
	assert.True(t, s.Fresh())
	s.frames[Confirm]++
	assert.False(t, s.Fresh())
}
