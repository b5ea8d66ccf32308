package fleet_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/levels/fleet"
	"quintet/physics"
)

func convoy(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/convoy.txt")
	require.NoError(t, err)
	return string(data)
}

func read(text string) (fleet.File, error) {
	return fleet.Read(entities.Level{Name: "mine.txt", Data: []byte(text)})
}

func TestVesselIsReadFromItsLine(t *testing.T) {
	file, err := read(convoy(t))
	require.NoError(t, err)
	assert.Equal(t, "Convoy", file.Title)
	want := battleship.Vessel{Kind: battleship.SmallSubmarine, Layer: battleship.Deep, Corner: battleship.ColumnAt(13, 5), Down: true}
	assert.Equal(t, want, file.Fleet[13])
}

func TestDefaultLevelLeavesThePlacingToThePlayers(t *testing.T) {
	file, err := fleet.Read(fleet.Game{}.Levels()[0])
	require.NoError(t, err)
	assert.Nil(t, file.Fleet)
}

func TestFileReadsHoweverItWasSaved(t *testing.T) {
	clean := convoy(t)
	want, err := read(clean)
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF and BOM":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":        utf16,
		"capitals":      strings.ToUpper(clean),
		"blank lines":   strings.ReplaceAll(clean, "\n", " \n\n\t"),
		"a heading":     "My fleet, 2nd try\nvessel;column;direction;layer\n" + clean,
		"a spreadsheet": strings.ReplaceAll(clean, "  ", ";"),
		"no ship layer": strings.ReplaceAll(clean, "surface", ""),
	} {
		got, err := read(text)
		require.NoError(t, err, name)
		assert.Equal(t, want.Fleet, got.Fleet, name)
	}
}

func TestFaultNamesItsLineAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{"container ship ", "canoe ", `mine.txt:4: no vessel "canoe"`},
		{"F4 ", "P4 ", `mine.txt:5: "P4" is not a column`},
		{"F4 ", "F16 ", `mine.txt:5: "F16" is not a column`},
		{"F4 ", "F7 ", "mine.txt:5: the aircraft carrier at F7 overlaps the container ship at F7"},
		{"F4 ", "M4 ", "mine.txt:5: the aircraft carrier at M4 runs off the edge"},
		{"F4   across", "F4 aslant", `mine.txt:5: "aslant" is not a direction`},
		{"F4   across  surface", "F4 across deep", "mine.txt:5: the aircraft carrier must lie on the surface"},
		{"shallow", "", "mine.txt:13: the nuclear submarine needs a layer"},
		{"shallow", "abyss", `mine.txt:13: "abyss" is not a layer`},
		{"midget submarine   N15", "small submarine M15", "mine.txt:21: one small submarine too many"},
		{"destroyer ", "# ", "mine.txt:21: the fleet lacks 1 × destroyer"},
		{"F7   across", "F7 acros", `mine.txt:4: "acros" is not a direction`},
	} {
		_, err := read(strings.Replace(convoy(t), c[0], c[1], 1))
		assert.ErrorContains(t, err, c[2])
	}
}

func TestFileThatIsNoFleetIsRefused(t *testing.T) {
	for _, text := range []string{"", "Dear diary\nnothing happened\n", "title: Mine\ndestroyer 3 4 horizontal\n", strings.Repeat("#\n", 40_000)} {
		_, err := read(text)
		assert.ErrorContains(t, err, "mine.txt")
	}
}

func TestWrittenFleetReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := physics.Rand(rapid.Uint64().Draw(t, "seed"))
		want := fleet.File{Title: "Été: 2", Fleet: new(battleship.RandomFleet(&random))}
		got, err := read(string(fleet.Write(want)))
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

func FuzzRead(f *testing.F) {
	f.Add(convoy(f))
	f.Add("title:\ndestroyer é1 down")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(text)
		if err != nil || file.Fleet == nil {
			return
		}
		require.NoError(t, file.Fleet.Check())
		again, err := read(string(fleet.Write(fleet.File{Fleet: file.Fleet})))
		require.NoError(t, err)
		require.Equal(t, file.Fleet, again.Fleet)
	})
}
