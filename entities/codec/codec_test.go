package codec_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities/codec"
	"quintet/physics"
)

// fields makes a Value of a function.
type fields func(c *codec.Codec)

func (f fields) Transfer(c *codec.Codec) { f(c) }

// everything has a field of each kind.
type everything struct {
	signed   int64
	unsigned uint64
	kind     int8
	flag     bool
	at       physics.Vec
	other    float64
	text     string
	bytes    []byte
	slice    []int
	list     []int
}

func (e *everything) Transfer(c *codec.Codec) {
	codec.Int(c, &e.signed)
	codec.Int(c, &e.unsigned)
	codec.Range(c, &e.kind, 2, 5)
	codec.Bool(c, &e.flag)
	codec.Vec(c, &e.at)
	codec.Float(c, &e.other)
	codec.String(c, &e.text, 40)
	codec.Bytes(c, &e.bytes, 8)
	codec.Slice(c, &e.slice, 8, func(n *int) { codec.Int(c, n) })
	codec.List(c, &e.list, 8, func(n *int) { codec.Int(c, n) })
}

func anything() *rapid.Generator[*everything] {
	return rapid.Custom(func(t *rapid.T) *everything {
		number, numbers := rapid.Float64Range(-1e15, 1e15), rapid.SliceOfN(rapid.Int(), 1, 8)
		return &everything{
			rapid.Int64().Draw(t, "signed"), rapid.Uint64().Draw(t, "unsigned"), rapid.Int8Range(2, 5).Draw(t, "kind"),
			rapid.Bool().Draw(t, "flag"), physics.V(number.Draw(t, "x"), number.Draw(t, "y")),
			rapid.Float64Range(-1e14, 1e14).Draw(t, "other"), rapid.StringN(0, 10, 40).Draw(t, "text"),
			rapid.SliceOfN(rapid.Byte(), 1, 8).Draw(t, "bytes"), numbers.Draw(t, "slice"), numbers.Draw(t, "list"),
		}
	})
}

func TestLoadingReplacesWhateverWasThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		saved, loaded := anything().Draw(t, "saved"), anything().Draw(t, "stale")
		require.NoError(t, codec.Load(codec.Save(nil, saved), loaded))
		require.Equal(t, saved, loaded)
	})
}

func TestDataCutShortOrRunningOnIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := codec.Save(nil, anything().Draw(t, "saved"))
		for n := range data {
			require.ErrorIs(t, codec.Load(data[:n], &everything{}), codec.ErrCorrupt)
		}
		require.ErrorContains(t, codec.Load(append(data, 0), &everything{}), "left over")
	})
}

func TestValuesOutOfBoundsAreRefused(t *testing.T) {
	for name, e := range map[string]everything{
		"kind":     {kind: 6},
		"NaN":      {kind: 2, at: physics.V(math.NaN(), 0)},
		"infinity": {kind: 2, other: math.Inf(-1)},
		"vast":     {kind: 2, at: physics.V(0, 1e16)},
		"slice":    {kind: 2, slice: make([]int, 9)},
		"list":     {kind: 2, list: make([]int, 9)},
		"bytes":    {kind: 2, bytes: make([]byte, 9)},
	} {
		require.ErrorIs(t, codec.Load(codec.Save(nil, &e), &everything{}), codec.ErrCorrupt, name)
	}
	wide := codec.Save(nil, fields(func(c *codec.Codec) { codec.Int(c, new(256)) }))
	assert.ErrorIs(t, codec.Load(wide, fields(func(c *codec.Codec) { codec.Int(c, new(uint8)) })), codec.ErrCorrupt)
}

func TestAFalseCountAllocatesNothing(t *testing.T) {
	count := codec.Save(nil, fields(func(c *codec.Codec) { codec.Int(c, new(1<<30)) }))
	var items []int
	err := codec.Load(count, fields(func(c *codec.Codec) { codec.Slice(c, &items, 1<<30, func(n *int) { codec.Int(c, n) }) }))
	require.ErrorContains(t, err, "cut short")
	assert.Zero(t, cap(items))
}

func TestAFieldOfLaterRulesIsSkippedInOlderData(t *testing.T) {
	var old, added int
	state := fields(func(c *codec.Codec) {
		codec.Int(c, &old)
		if c.Since(2) {
			codec.Int(c, &added)
		}
	})
	require.NoError(t, codec.LoadVersion([]byte{2}, state, 1))
	require.Error(t, codec.LoadVersion([]byte{2}, state, 2))
	assert.Len(t, codec.Save(nil, state), 2)
}

func FuzzLoad(f *testing.F) {
	f.Add(codec.Save(nil, anything().Example(1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var loaded, again everything
		err := codec.Load(data, &loaded)
		require.True(t, loaded.kind >= 2 && loaded.kind <= 5, "a range holds even after an error")
		if err == nil {
			require.NoError(t, codec.Load(codec.Save(nil, &loaded), &again))
			require.Equal(t, loaded, again)
		}
	})
}
