package editor

import (
	"context"
	"fmt"

	"quintet/scenes/editor/board"
	"quintet/scenes/shell"
)

// checkFrames is how long the level must rest before it is checked.
const checkFrames = 12

// check finds out, beside the frames, whether the level can be finished.
type check struct {
	of      checked
	rested  int
	job     *shell.Job[board.Verdict]
	verdict board.Verdict
	settled bool
}

// checked names a page of a version of the level.
type checked struct {
	version *byte
	page    int
}

func (e *Editor) updateCheck() {
	c := &e.check
	if now := (checked{&e.work.data()[0], e.work.page()}); now != c.of {
		c.job.Stop()
		*c = check{of: now}
	}
	if c.rested++; c.rested == checkFrames {
		e.startCheck()
	}
	if verdict, ok := c.job.Answer(); ok && !c.settled {
		c.verdict, c.settled, c.rested = verdict, true, checkFrames
	}
}

func (e *Editor) startCheck() {
	judge, words, level, page := e.game.Editor.Check, *e.app.Locale, e.level(), e.work.page()
	e.check.job = shell.StartJob(e.app.Context(), func(ctx context.Context) (verdict board.Verdict, _ error) {
		// The shell guards only the frames, and a fault here must not take unsaved work with it.
		defer func() {
			if cause := recover(); cause != nil {
				verdict = board.Fault(fmt.Sprint(cause))
			}
		}()
		return judge(ctx, &words, level, page), nil
	})
}

// shown reports whether the verdict has been there long enough to be drawn.
func (c *check) shown() bool { return c.settled && c.rested > 2*checkFrames }
