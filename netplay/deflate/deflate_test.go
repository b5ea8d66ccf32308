package deflate

import (
	"bytes"
	"testing"

	"github.com/klauspost/compress/flate"
	"github.com/stretchr/testify/require"
)

func TestWhatIsPackedExpandsAgainHoweverDull(t *testing.T) {
	for _, size := range []int{0, 1, small - 1, small, 8 << 20} {
		data := bytes.Repeat([]byte{7}, size)
		packed := Append([]byte("kept"), data)
		require.Equal(t, "kept", string(packed[:4]))
		expanded, err := Expand(packed[4:], size)
		require.NoError(t, err)
		require.True(t, bytes.Equal(data, expanded), "size %d", size)
	}
}

func TestABombIsRefused(t *testing.T) {
	bomb := pack(nil, make([]byte, 16<<20), flate.BestSpeed)
	_, err := Expand(bomb, 1<<30)
	require.ErrorIs(t, err, ErrTooLarge)
	_, err = Expand(Append(nil, make([]byte, 100)), 99)
	require.ErrorIs(t, err, ErrTooLarge)
}
