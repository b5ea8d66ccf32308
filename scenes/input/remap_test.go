package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRemappingTakesNamesInAnyCase(t *testing.T) {
	binding := Binding{Action: Up, Keys: Keys{ebiten.KeyArrowUp}, Buttons: Buttons{PadUp}}
	remapped, err := binding.Remapped(map[string][]string{"up": {"w", "NUMPAD8"}}, map[string][]string{"up": {"lb"}})
	require.NoError(t, err)
	assert.Equal(t, Keys{ebiten.KeyW, ebiten.KeyNumpad8}, remapped.Keys)
	assert.Equal(t, Buttons{PadLB}, remapped.Buttons)
}

func TestAnUnknownKeyIsNamedAndLeavesTheActionUsable(t *testing.T) {
	binding := Binding{Action: Up, Keys: Keys{ebiten.KeyArrowUp}}
	remapped, err := binding.Remapped(map[string][]string{"up": {"Upwards"}}, nil)
	require.ErrorContains(t, err, `"Upwards"`)
	assert.Equal(t, binding, remapped)
}
