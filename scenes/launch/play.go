// Package launch starts local matches and replays on the stage, and keeps what
// they leave behind: saved matches, records and recent replays.
package launch

import (
	"math/rand/v2"
	"slices"

	"quintet/entities"
	"quintet/netplay/local"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// Match is a local match to be played.
type Match struct {
	Game  stage.Game
	Setup entities.Setup
	// KeepSeed makes a rematch the very same contest.
	KeepSeed bool
	// Bots, if set, starts the programs that play the entities.Program seats.
	Bots func(match *entities.Match) (map[entities.Seat]entities.Bot, error)
}

// Play returns the scene of a new match.
func Play(app *shell.App, m Match) (shell.Scene, error) {
	match, err := entities.Begin(m.Game.Rules, m.Setup)
	if err != nil {
		return nil, err
	}
	var options local.Options
	if m.Bots != nil {
		if options.Bots, err = m.Bots(match); err != nil {
			return nil, err
		}
	}
	m.Setup = match.Setup
	return (&play{app: app, Match: m, session: local.New(match, options)}).stage(false), nil
}

// Show pushes a scene, or tells why there is none.
func Show(app *shell.App) func(shell.Scene, error) {
	return func(scene shell.Scene, err error) {
		if !app.Warn(err) {
			app.Push(scene)
		}
	}
}

// play is a local match on the stage.
type play struct {
	Match
	app     *shell.App
	session *local.Session
	// continued says that the match came from the saved one, which it now replaces.
	continued bool
}

func (p *play) stage(paused bool) shell.Scene {
	options := stage.Options{Choices: p.choices, OnEnd: p.keep, Review: p.review, Paused: paused}
	options.Best, options.BestRun = best(p.app, p.Game, p.Setup)
	return stage.New(p.app, p.Game, p.session, options)
}

func (p *play) choices(over bool) []ui.Item {
	app := p.app
	watch := ui.Item{Label: app.T("Watch the replay"), Do: func() { p.watch(0, false) }}
	if !over {
		return []ui.Item{{Label: app.T("Restart"), Do: p.rematch}, watch, {Label: app.T("Save and leave"), Do: app.Pop}}
	}
	items := []ui.Item{{Label: app.T("Rematch"), Do: p.rematch, Primary: true}}
	levels := p.Game.Rules.Levels()
	at := slices.IndexFunc(levels, func(level entities.Level) bool { return level.Name == p.Setup.Level.Name })
	if at >= 0 && at+1 < len(levels) {
		items = append(items, ui.Item{
			Label: app.T("Next level"), Value: p.Game.Label(app.Locale, levels[at+1].Name),
			Do: func() { p.playLevel(levels[at+1]) },
		})
	}
	return append(items, watch, ui.Item{Label: app.T("Leave"), Do: app.Pop})
}

func (p *play) rematch() {
	next := p.Match
	// Where the seed makes the level, a rematch is on the same one.
	if !next.KeepSeed && (next.Game.Variant == nil || next.Game.Variant(next.Setup) == "") {
		next.Setup.Seed = rand.Uint64()
	}
	p.replaceWith(next)
}

func (p *play) playLevel(level entities.Level) {
	offer, err := p.Game.Rules.Offer(level)
	if p.app.Warn(err) {
		return
	}
	next := p.Match
	next.Setup.Level, next.Setup.Seed = level, rand.Uint64()
	next.Setup = offer.Adapt(next.Setup)
	p.replaceWith(next)
}

func (p *play) replaceWith(next Match) {
	p.app.Pop()
	Show(p.app)(Play(p.app, next))
}

func (p *play) review(tick int) { p.watch(tick, true) }

func (p *play) watch(tick int, frozen bool) {
	Show(p.app)(watchFrom(p.app, p.Game, p.session.Replay(), tick, frozen))
}
