package track

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

func parse(text string) ([]*circuit.Track, error) {
	return Read(entities.Level{Name: "t.txt", Data: []byte(text)}, 0)
}

func rewritten(t *testing.T, text string) string {
	t.Helper()
	tracks, err := parse(text)
	require.NoError(t, err)
	return string(Write(tracks...))
}

func TestEveryDialectReadsAsTheSameTrack(t *testing.T) {
	for name, text := range map[string]string{
		"spaced":  "X X X X X\nX P - - F\nX X X X X",
		"compact": "xxxxx\nXJ--F\nIIIII",
		"ist":     "\nXXXXX\nXS0.E\nXXXXX",
		"lor":     "3,5\n#####\n#S..F\n#####",
		"dim":     "dim: 3 5\nxxxxx\nxs..g\nxxxxx",
		"grass":   "OOOOO\nOSTTF\nOOOOO",
		"arrows":  "#####\n#§  F\n#####",
	} {
		assert.Equal(t, "XXXXX\nXP--F\nXXXXX\n", rewritten(t, text), name)
	}
}

func TestATrackAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	for _, clean := range []string{"X X X X\nX P - F\nX X X X\n", "XXXX\nXP-F\nXXXX\n", "######\n#a  >#\n######\n", "dim: 2 3\ns..\n..g\n"} {
		for name, text := range map[string]string{
			"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":              strings.ReplaceAll(clean, "\n", "\r"),
			"BOM":             "\ufeff" + clean,
			"tabs":            strings.ReplaceAll(clean, " ", "\t"),
			"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
			"trailing space":  strings.ReplaceAll(clean, "\n", " \t \n"),
			"indented":        "  " + strings.ReplaceAll(clean, "\n", "\n  "),
			"blank lines":     "\n \n" + clean + "\n\t\n",
			"double spaced":   strings.ReplaceAll(clean, "\n", "\n\n"),
		} {
			if name == "no-break spaces" && strings.HasPrefix(clean, "dim") {
				continue
			}
			assert.Equal(t, rewritten(t, clean), rewritten(t, text), "%s of %q", name, clean)
		}
	}
	assert.Equal(t, "XXXXXXXXXX\nXP------>X\n", rewritten(t, "##########\n#a\t>#"), "a tab stop")
}

func TestAFileHoldsSeveralTracks(t *testing.T) {
	assert.Equal(t, "PF\n$\nP-F\n", rewritten(t, "P F\n$\nP - F"))
	assert.Equal(t, "PF\nXX\n$\nP-F\nXXX\n", rewritten(t, "PF\nXX\n\nP-F\nXXX"))
	assert.Equal(t, "-- Circuito 1 --\nPF\n-- Two words --\nP-F\n", rewritten(t, "--- Circuito 1 ---\n\nPF\n\n# Two words\nP-F"))
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nXXX\nX-F":                       "t.txt:2: the track on lines 2 to 3 has no start (P)",
		"PF\n$\nP-\n--":                    "t.txt:3: the track on lines 3 to 4 has no finish (F)",
		"PF\n--\n\nP-\n--":                 "t.txt:4: the track on lines 4 to 5 has no finish (F)",
		"XXX\nP?F":                         "t.txt:2: unknown symbol '?' in column 2",
		"ZZZ\nP-F":                         "t.txt:1: unknown symbol 'Z' in column 1",
		"P-F\n--":                          "t.txt:2: this row has 2 cells, but the one on line 1 has 3",
		"2,3\nP-F":                         "t.txt:1: the header says 2 rows and 3 columns, but the track has 1 and 3",
		"PC\n1F":                           "t.txt:2: checkpoints are both numbered and marked C",
		" \n":                              "t.txt:1: there is no track",
		"generate: 2":                      "t.txt:1: this release generates tracks of kind 1 only",
		"PF" + strings.Repeat("-", 2047):   "t.txt:1: this track has 2049 columns and 1 rows; the limits are",
		strings.Repeat("PF\n$\n", 201):     "t.txt:401: a file holds at most 200 tracks",
		strings.Repeat("generate: 1\n", 2): "t.txt:2: a file has at most one generated track",
	} {
		_, err := parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzWhatIsReadIsWrittenBackWithoutLoss(f *testing.F) {
	for _, text := range []string{"-- A --\nP-1G\nX2^F\n$\nPv", "dim: 1 2\nsg", "####\n#a\t>#", "generate: 1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tracks, err := parse(text)
		if err != nil {
			require.ErrorContains(t, err, "t.txt:")
			return
		}
		again, err := parse(string(Write(tracks...)))
		require.NoError(t, err)
		require.Equal(t, tracks, again)
	})
}
