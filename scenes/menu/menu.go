// Package menu is the first screen: every game playing itself, and the way to
// everything else.
package menu

import (
	"runtime"

	"quintet/physics"
	"quintet/scenes/editor"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/lobby"
	"quintet/scenes/locale"
	"quintet/scenes/replays"
	"quintet/scenes/settings"
	"quintet/scenes/setup"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	headerHeight = 64.0
	cardGap      = 20.0
)

// Menu is a grid with a card for each game, and a list in its last cell.
type Menu struct {
	app     *shell.App
	games   stage.Games
	network lobby.Network
	cards   []*card
	focus   int // a card, or len(cards) for the list
	list    ui.List
	age     int // in frames
}

// New returns the menu.
func New(app *shell.App, network lobby.Network) *Menu {
	m := &Menu{app: app, games: network.Games, network: network}
	for _, game := range m.games {
		m.cards = append(m.cards, &card{game: game})
	}
	return m
}

func (m *Menu) items() []ui.Item {
	app := m.app
	open := func(label locale.Phrase, scene func(*shell.App, stage.Games) shell.Scene) ui.Item {
		return ui.Item{Label: app.T(label), Do: func() { app.Push(scene(app, m.games)) }}
	}
	return []ui.Item{
		{Label: app.T("Play online"), Do: func() { app.Push(m.network.Screen(app)) }},
		open("Daily challenge", newDaily),
		open("Replays", replays.New),
		open("Settings", settings.New),
		open("Level editor", editor.Menu),
	}
}

// canQuit is false in a browser, where the tab is the player's to close.
const canQuit = runtime.GOOS != "js"

func (m *Menu) askToQuit() {
	app := m.app
	app.Push(&shell.Question{App: app, Title: app.T("Quit Quintet?"), Text: app.T("Your progress is kept."), Answers: []ui.Item{
		{Label: app.T("Quit"), Do: app.Quit}, {Label: app.T("Back to the menu"), Do: app.Pop},
	}})
}

func hints(app *shell.App) []ui.Hint {
	hints := []ui.Hint{
		ui.Keys("Choose", input.Arrows()...),
		ui.Keys("Confirm", input.Confirm),
		{Label: "Fullscreen", Actions: []input.Action{input.Fullscreen}, KeysOnly: app.NoFullscreen},
	}
	if canQuit {
		hints = append(hints, ui.Press("Quit", input.Back))
	}
	return hints
}

func (m *Menu) columns() int {
	if gfx.Portrait(m.app.Screen) {
		return 2
	}
	return 3
}

func (m *Menu) cell(i int) gfx.Rect {
	grid := m.app.PageArea(hints(m.app))
	gfx.CutTop(&grid, headerHeight+ui.Gap)
	return gfx.Cell(grid, m.columns(), len(m.cards)/m.columns()+1, i, cardGap)
}

// Update moves the focus and plays the demos.
func (m *Menu) Update() {
	if canQuit && m.app.Input.Pressed(input.Back) {
		m.askToQuit()
		return
	}
	m.age++
	m.app.Sound.PlayTune(music())
	for i, card := range m.cards {
		// The demos start one by one, so the first frame does not wait for them.
		if m.age > i+1 && !m.Still() {
			card.update(m.app, m.cell(i), i == m.focus)
		}
	}
	wasInList := m.focus == len(m.cards)
	moved := m.steer()
	m.list.Blurred = m.focus < len(m.cards)
	pointer := m.app.Input.Pointer
	switch {
	case m.focus == len(m.cards):
		if wasInList && !moved || pointer.Clicked {
			m.list.Update(m.app.Kit, m.items())
		}
	case m.app.Input.Pressed(input.Confirm) || pointer.Clicked && m.cell(m.focus).Contains(pointer.At):
		m.app.Chime()
		m.app.Push(setup.New(m.app, m.games[m.focus], m.network.Invite))
	}
}

// steer moves the focus between cells, and reports whether it did.
func (m *Menu) steer() bool {
	in, focus := m.app.Input, m.focus
	for i := range len(m.cards) + 1 {
		if (in.Pointer.Moved || in.Pointer.Clicked) && m.cell(i).Contains(in.Pointer.At) {
			focus = i
		}
	}
	focus = physics.Clamp(focus+in.Steps(input.Left, input.Right), 0, len(m.cards))
	// The list keeps up and down for itself, until its top row is passed.
	if m.focus < len(m.cards) || m.list.Focus == 0 {
		if to := focus + m.columns()*in.Steps(input.Up, input.Down); to >= 0 && to <= len(m.cards) {
			focus = to
		}
	}
	if focus == m.focus {
		return false
	}
	m.focus = focus
	m.app.Tick()
	return true
}

// Draw draws the menu.
func (m *Menu) Draw() {
	app := m.app
	page := app.Page(hints(m.app))
	m.drawHeader(gfx.CutTop(&page, headerHeight))
	for i, card := range m.cards {
		card.draw(app, m.cell(i))
	}
	last := m.cell(len(m.cards))
	app.Panel(last)
	m.list.Draw(app.Kit, m.items(), last.Grow(-ui.Gap))
}

func (m *Menu) drawHeader(area gfx.Rect) {
	const name = "Quintet"
	app := m.app
	title := gfx.Style{Size: gfx.Title, Bold: true}
	app.TextIn(name, gfx.CutLeft(&area, app.Measure(name, title)+ui.Margin), title)
	for team := range gfx.Team(len(m.cards)) {
		at := gfx.CutLeft(&area, 30).Centre()
		app.Glow(at, 34, app.Team(team).Fade(0.7))
		app.Emblem(team, at, 9, app.Team(team))
	}
	if !gfx.Portrait(app.Screen) {
		app.TextIn(app.T("Five games for friends and bots"), area, gfx.Style{Colour: gfx.Muted, Align: gfx.Right})
	}
}

// Still reports whether the player has left the menu alone for long.
func (m *Menu) Still() bool { return m.app.Unattended() }

// Close stops the demos.
func (m *Menu) Close() {
	for _, card := range m.cards {
		if card.demo != nil {
			card.demo.Close()
		}
	}
}
