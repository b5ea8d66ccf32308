package levels_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/levels"
)

func TestAFaultNamesTheLineLastReadCountingBlankOnes(t *testing.T) {
	lines := levels.LinesOf(entities.Level{Name: "a.txt", Data: []byte("\r\n \r\n word \r\n")})
	require.EqualError(t, lines.Fault("too %s", "soon"), "a.txt:1: too soon")
	text, ok := lines.NextFilled()
	assert.True(t, ok)
	assert.Equal(t, "word", text)
	_, ok = lines.NextFilled()
	assert.False(t, ok)
	assert.EqualError(t, lines.Fault("no more"), "a.txt:3: no more")
}
