package levels_test

import (
	"crypto/rand"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"quintet/entities"
	"quintet/levels"
	"quintet/netplay/toy"
)

func TestANameIsABuiltInLevelBeforeItIsAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("short", []byte("mine"), 0o600))
	builtIn := toy.Drift{}.Levels()
	for name, want := range map[string]entities.Level{
		"": builtIn[0], "short": builtIn[1], "./short": {Name: "./short", Data: []byte("mine")},
	} {
		got, err := levels.Open(toy.Drift{}, name)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := levels.Open(toy.Drift{}, "shrot")
	assert.EqualError(t, err, "shrot: no such file, and the built-in levels are long, short")
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	_, err := levels.Read("noise", rand.Reader)
	assert.EqualError(t, err, "noise: a level has at most 16 MiB")
}

func TestAnEmbeddedLevelIsNamedAfterItsFile(t *testing.T) {
	files := fstest.MapFS{"builtin/oval.txt": {Data: []byte("#")}}
	assert.Equal(t, []entities.Level{{Name: "oval", Data: []byte("#")}}, levels.Embedded(files, ".txt", "oval"))
}

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{"é\nb", "é\r\nb", "é\rb", "\uFEFFé\r\nb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		assert.Equal(t, "é\nb", levels.Text(entities.Level{Data: []byte(saved)}), "%q", saved)
	}
	assert.Equal(t, "é", levels.TextIn(entities.Level{Data: []byte("\xe9")}, charmap.ISO8859_1))
	assert.Equal(t, "é", levels.TextIn(entities.Level{Data: []byte("\uFEFFé")}, charmap.ISO8859_1))
}
