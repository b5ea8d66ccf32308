package shell

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"

	"quintet/scenes/ui"
)

// Witness is a Scene that can hand a crash report the replay that leads to it.
type Witness interface{ Evidence() []byte }

// guard runs a piece of a scene. If it panics, the scenes are closed, a report
// is left, and the window says so instead of vanishing.
func (a *App) guard(work func()) {
	crash := attempt(work)
	if crash == nil {
		return
	}
	if a.crashed {
		panic(crash) // Even the message cannot be shown.
	}
	a.crashed = true
	slog.Error("the game crashed", "cause", crash)

	// What has crashed once may crash again, and the first cause is the one to report.
	var evidence []byte
	if witness, ok := a.top().(Witness); ok {
		_ = attempt(func() { evidence = witness.Evidence() })
	}
	for len(a.stack) > 0 {
		_ = attempt(a.closeTop)
	}

	report := fmt.Sprintf("Quintet %s on %s/%s\n\n%v", a.version, runtime.GOOS, runtime.GOARCH, crash)
	place, err := a.Store.ReportCrash(report, evidence)
	text := a.Tf("A report, with the replay of any match that led to it, is in %s", place)
	if err != nil {
		text = a.Explain(err)
	}
	restart := func() {
		a.Quit()
		a.crashed = false
		a.Push(a.home(a))
	}
	a.Push(&Question{App: a, Title: a.T("Quintet has crashed"), Text: text, Final: true, Answers: []ui.Item{
		{Label: a.T("Back to the menu"), Do: restart, Primary: true}, {Label: a.T("Quit"), Do: a.Quit},
	}})
}

func attempt(work func()) (crash error) {
	defer func() {
		if cause := recover(); cause != nil {
			crash = fmt.Errorf("%v\n\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}
