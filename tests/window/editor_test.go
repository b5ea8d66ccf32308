package window_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/entities/regatta"
	"quintet/levels"
	"quintet/levels/bricks"
	"quintet/levels/course"
	"quintet/levels/scenario"
	"quintet/physics"
	"quintet/scenes/input"
	"quintet/tests/fixture"
	"quintet/tests/window/driver"
)

// author works the level editor.
type author struct {
	*driver.Window
	t    *testing.T
	home string
}

func startAuthor(t *testing.T, home string, args ...string) author {
	t.Helper()
	w := author{host.OpenWith(t, driver.Options{Home: home, Args: args}), t, home}
	w.Wait(2)
	return w
}

// stroke drags the mouse through pixels, given as x and y in turn.
func (w author) stroke(xy ...float64) {
	w.MoveCursor(xy[0], xy[1])
	w.Wait(1)
	w.PressMouseButton(ebiten.MouseButtonLeft)
	for i := 0; i < len(xy); i += 2 {
		w.MoveCursor(xy[i], xy[i+1])
		w.Wait(1)
	}
	w.ReleaseMouseButton(ebiten.MouseButtonLeft)
	w.Wait(1)
}

func (w author) await(words string) {
	w.t.Helper()
	w.WaitUntil(words, 15, driver.Saying(words))
}

func (w author) stored(pattern string) []string {
	files, err := filepath.Glob(filepath.Join(w.home, "quintet", pattern))
	require.NoError(w.t, err)
	return files
}

// tested returns the level that a test-play is given.
func (w author) tested() entities.Level {
	w.t.Helper()
	w.Tap(ebiten.KeyT)
	w.Wait(30)
	level := w.Look().Match().Setup.Level
	w.Tap(ebiten.KeyEscape)
	return level
}

func levelAt(t *testing.T, path string) entities.Level {
	t.Helper()
	level, err := levels.ReadFile(path)
	require.NoError(t, err)
	return level
}

func stagesOf(t *testing.T, level entities.Level) []arkanoid.Stage {
	t.Helper()
	set, err := bricks.Read(level)
	require.NoError(t, err)
	return set.Stages
}

func TestALevelOfEachGameIsMadeTestedSavedAndReopened(t *testing.T) {
	for game, build := range map[string]func(author){
		"arkanoid": makeWall, "race": makeTrack, "regatta": makeCourse, "drones": makeScenario,
	} {
		t.Run(game, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "new.level")
			w := startAuthor(t, t.TempDir(), "edit", game, file)
			build(w)
			w.await("Ready to play")
			tourist{w.Window, t, "en"}.see(game + "-made")
			played := w.tested()
			w.Tap(ebiten.KeyS)
			w.Quit()
			assert.Equal(t, string(played.Data), string(levelAt(t, file).Data))
			for _, leftover := range []string{"saves", "records", "replays", "drafts"} {
				assert.Empty(t, append(w.stored(leftover+"/*.*"), w.stored(leftover+"/*/*")...), leftover)
			}

			w = startAuthor(t, w.home, "edit", game, file)
			assert.Equal(t, string(played.Data), string(w.tested().Data))
		})
	}
}

func makeWall(w author) {
	w.await("Nothing to break")
	w.ClickOn("Mirror")
	w.stroke(360, 160, 520, 160)
	w.ClickOn("Bomb")
	w.stroke(440, 200)
	w.ClickOn("Extra")
	w.stroke(440, 160)
	wall := stagesOf(w.t, w.tested())[0]
	assert.Equal(w.t, 12, wall.Targets(), "five blocks and a bomb, mirrored")
}

func makeTrack(w author) {
	w.await("draw a finish")
	w.stroke(280, 470, 740, 470, 760, 200, 300, 180)
	w.stroke(220, 280)
	w.ClickOn("Finish")
	w.stroke(220, 220, 220, 340)
	w.await("cannot be finished")
	w.Tap(ebiten.KeyZ, ebiten.KeyZ)
	w.stroke(320, 110, 320, 260)
}

func makeCourse(w author) {
	w.ClickOn("Checkpoint")
	w.stroke(700, 300)
	w.stroke(300, 450)
	w.ClickOn("Stream")
	w.stroke(650, 470)
	w.ClickOn("Island")
	w.stroke(700, 300)
	w.await("never reaches checkpoint 2")
	w.stroke(700, 300, 300, 250)
	c, _, err := course.Read(w.tested())
	require.NoError(w.t, err)
	assert.Len(w.t, c.Goal.Checkpoints, 3)
	require.Len(w.t, c.Entities, 2)
	assert.Equal(w.t, regatta.Polygon, c.Entities[1].Shape.Type)
}

func makeScenario(w author) {
	w.stroke(420, 450)
	w.PressMouseButton(ebiten.MouseButtonRight)
	w.Wait(1)
	w.ReleaseMouseButton(ebiten.MouseButtonRight)
	w.stroke(420, 330)
	w.stroke(386, 330, 360, 330) // by the handle that resizes it
	w.ClickOn("Crag")
	w.stroke(470, 330)
	w.await("clear units all round")
	w.stroke(470, 330, 600, 330)
	w.ClickOn("Size")
	w.Tap(ebiten.KeyBackspace, ebiten.KeyBackspace)
	w.Type("20")
	w.Tap(ebiten.KeyEnter)
	file, err := scenario.Read(w.tested())
	require.NoError(w.t, err)
	require.Len(w.t, file.Obstacles, 2)
	assert.InDelta(w.t, 21, file.Obstacles[0].Radius, 2)
	crag := file.Obstacles[1]
	assert.InDelta(w.t, 20, crag.Corners[0].Sub(crag.Middle()).Len(), 2)
}

func TestKeysAloneMakeStagesThatTheSetUpScreenThenOffers(t *testing.T) {
	w := startAuthor(t, t.TempDir())
	w.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	w.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	w.Tap(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter)
	w.Tap(ebiten.KeyEnter, ebiten.KeyArrowLeft, ebiten.KeyEnter)
	w.Tap(ebiten.KeyTab, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyTab)
	w.Tap(ebiten.KeyEnter)
	require.True(t, w.Look().Says("2 of 2"))
	w.Tap(ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape)
	w.Tap(ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyEnter, ebiten.KeyEnter)

	stages := stagesOf(t, w.Look().Match().Setup.Level)
	require.Len(t, stages, 2)
	assert.Equal(t, []int{2, 1}, []int{stages[0].Targets(), stages[1].Targets()})
}

func TestAGamepadPaintsUndoesAndTests(t *testing.T) {
	w := startAuthor(t, t.TempDir(), "edit", "arkanoid")
	for _, button := range (input.Buttons{input.PadA, input.PadLeft, input.PadRB, input.PadA, input.PadUp, input.PadA, input.PadLT, input.PadStart}) {
		w.HoldButton(1, button)
	}
	assert.Equal(t, 2, stagesOf(t, w.Look().Match().Setup.Level)[0].Targets())
	w.HoldButton(1, input.PadStart)
	assert.True(t, w.Look().Says("Redo"))
}

func TestAFingerPaintsOnAPhoneAndTwoFingersDoNot(t *testing.T) {
	w := startAuthor(t, t.TempDir(), "edit", "arkanoid")
	w.Resize(image.Pt(585, 1266))
	w.Touch(physics.V(300, 320))
	w.PressTouch(1, 200, 300)
	w.Wait(2)
	w.PressTouch(2, 400, 300)
	w.Wait(2)
	w.MoveTouch(2, 500, 300)
	w.Wait(2)
	w.ReleaseTouch(1)
	w.ReleaseTouch(2)
	w.Wait(2)
	tourist{w.Window, t, "en"}.see("editor-touch")
	w.Touch(w.Look().Find("Test"))
	assert.Equal(t, 1, stagesOf(t, w.Look().Match().Setup.Level)[0].Targets())
}

func TestEditThisLevelSavesACopyThatIsThenChosen(t *testing.T) {
	w := startAuthor(t, t.TempDir())
	w.ClickOn("Vector race")
	w.ClickOn("Edit this level")
	w.Wait(2)
	w.Tap(ebiten.KeyS, ebiten.KeyEnter, ebiten.KeyEscape)
	w.ClickOn("Play")
	assert.Equal(t, "inertia.txt", w.Look().Setup.Level.Name)
}

func TestUnsavedWorkOutlivesAClosedWindowAndACrash(t *testing.T) {
	w := startAuthor(t, t.TempDir(), "edit", "arkanoid")
	w.Tap(ebiten.KeyEnter, ebiten.KeyEscape)
	require.True(t, w.Look().Says("Save your changes?"))
	w.Quit()

	w.Window = host.OpenWith(t, driver.Options{Home: w.home, Args: []string{"edit", "arkanoid"}, CrashAtTick: 10})
	w.ClickOn("Carry on with it")
	w.MoveCursor(0, 0)
	w.Wait(1)
	w.Tap(ebiten.KeyArrowLeft, ebiten.KeyEnter, ebiten.KeyT)
	w.await("Quintet has crashed")
	w.Quit()

	w = startAuthor(t, w.home, "edit", "arkanoid")
	w.ClickOn("Carry on with it")
	assert.Equal(t, 2, stagesOf(t, w.tested())[0].Targets())
	w.Tap(ebiten.KeyEscape)
	w.ClickOn("Discard the changes")
	assert.Empty(t, w.stored("drafts/*/*"))
}

func TestAChangeReachesTheDraftWithinSecondsInCaseOfAKill(t *testing.T) {
	w := startAuthor(t, t.TempDir(), "edit", "drones")
	w.Tap(ebiten.KeyEnter)
	w.Wait(180)
	assert.Len(t, w.stored("drafts/drones/*"), 1)
}

func TestSavingAsksBeforeItDestroysAnything(t *testing.T) {
	original := strings.Replace(string(course.Game{}.Levels()[0].Data), `"reef",`, `"reef","keeper":"Ann",`, 1)
	file := fixture.File(t, "harbour.json", original)
	w := startAuthor(t, t.TempDir(), "edit", "regatta", file)

	w.Tap(ebiten.KeyEnter, ebiten.KeyS)
	require.True(t, w.Look().Says("keeper"))
	w.Tap(ebiten.KeyEnter, ebiten.KeyEnter)
	assert.Equal(t, original, string(levelAt(t, file).Data))

	copied := filepath.Join(filepath.Dir(file), "harbour-2.json")
	require.FileExists(t, copied)
	require.NoError(t, os.WriteFile(copied, []byte("by another hand"), 0o600))
	w.Tap(ebiten.KeyS)
	require.True(t, w.Look().Says("harbour-2.json has been changed"))

	w.Tap(ebiten.KeyEnter)
	w.Tap(ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyEnter)
	require.True(t, w.Look().Says("already a level called harbour.json"))
	assert.Equal(t, original, string(levelAt(t, file).Data))
	assert.Equal(t, "by another hand", string(levelAt(t, copied).Data))

	w.ClickOn("Replace it")
	assert.NotContains(t, string(levelAt(t, file).Data), "keeper")
}
