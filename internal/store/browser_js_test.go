package store_test

import (
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/internal/store"
)

// smallStorage stands in for a browser's, which node lacks.
const smallStorage = `{
	const items = new Map([["another site's key", "x"]]);
	return {
		get length() { return items.size },
		key: i => [...items.keys()][i] ?? null,
		getItem: key => items.get(key) ?? null,
		removeItem: key => items.delete(key),
		setItem(key, value) {
			if (value.length > 1000) throw new DOMException("", "QuotaExceededError");
			items.set(key, value);
		},
	};
}`

func openWith(getter string) *store.Store {
	property := map[string]any{"configurable": true, "get": js.Global().Get("Function").New(getter)}
	js.Global().Get("Object").Call("defineProperty", js.Global(), "localStorage", property)
	return store.Open()
}

func TestABrowserKeepsWhatFitsAndSaysWhenItIsFull(t *testing.T) {
	s := openWith(smallStorage)
	require.NoError(t, s.SaveMatch("race", []byte{0, 255}))
	var notice *store.Notice
	require.ErrorAs(t, s.SaveMatch("race", make([]byte, 1000)), &notice)
	assert.Equal(t, store.Full, notice.Problem)
	match, err := s.SavedMatch("race")
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 255}, match)

	require.ErrorAs(t, s.SetMatchAside("race", nil), &notice)
	assert.Contains(t, notice.KeptAs, "quintet/unreadable/")
	match, err = s.SavedMatch("race")
	require.NoError(t, err)
	assert.Nil(t, match)
}

func TestABrowserListsItsFiles(t *testing.T) {
	s := openWith(smallStorage)
	require.NoError(t, s.SaveLevel("race", "b", []byte("#")))
	require.NoError(t, s.SaveLevel("race", "a", nil))
	require.NoError(t, s.SaveLevel("racer", "c", nil))
	names, err := s.Levels("race")
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, names)
}

func TestABrowserThatForbidsStoragePlaysOn(t *testing.T) {
	s := openWith(`throw new DOMException("", "SecurityError")`)
	settings, err := s.Settings()
	require.NoError(t, err)
	var notice *store.Notice
	require.ErrorAs(t, s.SaveSettings(settings), &notice)
	assert.Equal(t, store.ReadOnly, notice.Problem)
}
