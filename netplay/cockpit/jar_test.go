//go:build !js

package cockpit

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities/regatta"
)

func TestJars(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("javac"); err != nil {
		t.Skip(err)
	}
	const roundTime = time.Minute
	folder := t.TempDir()
	jar := filepath.Join(folder, "the rowers.jar")
	for _, command := range [][]string{
		{"javac", "-encoding", "UTF-8", "-d", folder, "testdata/Cockpit.java", "testdata/ICockpit.java"},
		{"jar", "cf", jar, "-C", folder, "fr/unice/polytech/si3/qgl/rowers"},
	} {
		output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}

	t.Run("an official cockpit sails whatever it prints", func(t *testing.T) {
		r := newRace(t, "", jar, roundTime)
		log := r.sail(4)
		assert.Equal(t, regatta.UnderWay, r.ship.Outcome, r.ship.Reason)
		assert.Equal(t, 4, r.ship.Sailors[0].X)
		assert.Contains(t, log, "> [] Ahoy, équipage\n")
		assert.Contains(t, log, "> half a line\n")
		assert.Contains(t, log, "> log: 4 rounds, official message: true\n")
	})
	t.Run("one that throws is put out with the place", func(t *testing.T) {
		r := newRace(t, "Jonah", jar, roundTime)
		r.sail(4)
		assert.Equal(t, regatta.ClientError, r.ship.Outcome)
		assert.Equal(t, 3, r.ship.Rounds)
		assert.Regexp(t, `^nextRound threw java.lang.IllegalStateException: man overboard at .*\(Cockpit.java:\d+\)$`, r.ship.Reason)
	})
	t.Run("a file that is no jar is no cockpit", func(t *testing.T) {
		broken := filepath.Join(folder, "broken.jar")
		require.NoError(t, os.WriteFile(broken, []byte("not a zip file"), 0o600))
		r := newRace(t, "", broken, roundTime)
		r.sail(1)
		assert.Equal(t, regatta.NoCockpit, r.ship.Outcome)
		assert.Contains(t, r.ship.Reason, "ZipException")
	})
}
