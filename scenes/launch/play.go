// Package launch starts local matches and replays on the stage, and keeps what
// they leave behind: saved matches, records and recent replays.
package launch

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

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
	// Trial is a test-play from the editor, which leaves no record, save or replay.
	Trial bool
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
	// abandoned says that the player chose to start again, so this match is not worth saving.
	abandoned bool
	nextStage int
	levels    []entities.Level // the built-in ones, read once
}

func (p *play) stage(paused bool) shell.Scene {
	if p.Trial {
		return stage.New(p.app, p.Game, p.session, stage.Options{Choices: p.trialChoices, Review: p.review, Exit: "Back to the editor"})
	}
	options := stage.Options{Choices: p.choices, OnEnd: p.keep, OnSuspend: p.suspend, Review: p.review, Paused: paused}
	options.Best, options.BestRun = best(p.app, p.Game, p.Setup)
	return stage.New(p.app, p.Game, p.session, options)
}

func (p *play) choices(over bool) []ui.Item {
	app := p.app
	watch := ui.Item{Label: app.T("Watch the replay"), Do: func() { p.watch(0, false) }}
	if !over {
		return []ui.Item{{Label: app.T("Restart"), Do: p.rematch}, watch, {Label: app.T("Save and leave"), Do: app.Pop}}
	}
	rematch := ui.Item{Label: app.T("Rematch"), Do: p.rematch}
	items := append([]ui.Item{rematch}, p.nextLevel()...)
	if p.nextStage > 0 {
		items = []ui.Item{{Label: app.Tf("Play stage %d", p.nextStage), Do: p.playNextStage}, rematch}
	}
	items[0].Primary = true
	return append(items, watch, ui.Item{Label: app.T("Leave"), Do: app.Pop})
}

func (p *play) trialChoices(bool) []ui.Item {
	return []ui.Item{{Label: p.app.T("Back to the editor"), Do: p.app.Pop, Primary: true}, {Label: p.app.T("Restart"), Do: p.rematch}}
}

// nextLevel offers the built-in level after this one, unless this one is a campaign of its own.
func (p *play) nextLevel() []ui.Item {
	_, isCampaign := p.Setup.Options[StageOption]
	if p.levels == nil {
		p.levels = p.Game.Rules.Levels()
	}
	at := slices.IndexFunc(p.levels, func(level entities.Level) bool { return level.Name == p.Setup.Level.Name })
	if isCampaign || at < 0 || at+1 == len(p.levels) {
		return nil
	}
	next := p.levels[at+1]
	return []ui.Item{{Label: p.app.T("Next level"), Value: p.Game.Label(p.app.Locale, next.Name), Do: func() { p.playLevel(next) }}}
}

func (p *play) playNextStage() {
	next := p.Match
	next.Setup.Options, next.Setup.Seed = maps.Clone(p.Setup.Options), rand.Uint64()
	next.Setup.Options[StageOption] = strconv.Itoa(p.nextStage)
	p.replaceWith(next)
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
	p.abandoned = true
	p.app.Pop()
	Show(p.app)(Play(p.app, next))
}

func (p *play) review(tick int) { p.watch(tick, true) }

func (p *play) watch(tick int, frozen bool) {
	Show(p.app)(watchFrom(p.app, p.Game, p.session.Replay(), tick, frozen))
}
