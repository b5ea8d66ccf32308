package launch

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/netplay/local"
	"quintet/netplay/replay"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
)

// StageOption is the option that picks where in a campaign to start. All of its
// values share one record, which holds the furthest stage reached.
const StageOption = "stage"

// RecordKey names the contest that a setup is. It is stored, so it never changes.
func RecordKey(game stage.Game, setup entities.Setup) string {
	level := setup.Level.Name
	if !game.IsBuiltIn(setup.Level) {
		level = fmt.Sprintf("file-%08x", crc32.ChecksumIEEE(setup.Level.Data))
	}
	parts := []string{level, setup.Mode}
	for _, name := range slices.Sorted(maps.Keys(setup.Options)) {
		if name != StageOption && game.Uses(name, setup.Mode) {
			parts = append(parts, name+"="+setup.Options[name])
		}
	}
	if isDaily(game, setup) {
		parts = append(parts, fmt.Sprint("daily=", setup.Seed))
	}
	if game.Variant != nil {
		parts = append(parts, game.Variant(setup))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func best(app *shell.App, game stage.Game, setup entities.Setup) (store.Record, *replay.Replay) {
	record, found, err := app.Store.Record(game.Name(), RecordKey(game, setup))
	if app.Warn(err) || !found || len(record.Replay) == 0 {
		return record, nil
	}
	run, err := replay.Read(bytes.NewReader(record.Replay))
	app.Warn(err)
	return record, run
}

// keep stores what a match leaves: its record, and its replay or its save.
func (p *play) keep(summary *stage.Summary, over bool) {
	app, name := p.app, p.Game.Name()
	p.nextStage = summary.NextStage
	recorded := p.session.Replay()
	if recorded.Ticks == 0 || recorded.Crashed {
		return
	}
	var buffer bytes.Buffer
	if app.Warn(replay.Write(&buffer, recorded)) {
		return
	}
	file := buffer.Bytes()
	if record := summary.Record; record != nil && p.Setup.Humans() != 0 {
		if record.Stage <= p.Setup.Number(StageOption) {
			record.Stage = 0 // A stage that was only picked has not been reached.
		}
		record.Key, record.Replay = RecordKey(p.Game, p.Setup), file
		isBest, err := app.Store.Submit(name, *record)
		if app.Warn(err); isBest {
			summary.Rows = append(summary.Rows, stage.Fact(app.T("Personal best"), app.T("A new record!")))
		}
	}
	if !over {
		if !p.abandoned {
			app.Warn(app.Store.SaveMatch(name, file))
		}
		return
	}
	if !app.Warn(app.Store.AddReplay(name, file)) && p.continued {
		app.Warn(app.Store.ForgetMatch(name))
	}
}

// suspend saves a match that may yet go on, and whose end then clears the save.
func (p *play) suspend() {
	p.keep(&stage.Summary{}, false)
	p.continued = true
}

// Continue returns the scene of a saved match, paused where it was left.
func Continue(app *shell.App, game stage.Game, saved []byte) (shell.Scene, error) {
	recorded, err := replay.Read(bytes.NewReader(saved))
	if err != nil {
		return nil, app.Store.SetMatchAside(game.Name(), err)
	}
	session, err := local.Resume(game.Rules, recorded, local.Options{})
	if err != nil {
		return nil, app.Store.SetMatchAside(game.Name(), err)
	}
	p := &play{app: app, Match: Match{Game: game, Setup: recorded.Setup, KeepSeed: isDaily(game, recorded.Setup)}, session: session, continued: true}
	return p.stage(true), nil
}
