package setup

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"

	"quintet/entities"
	"quintet/internal/store"
	"quintet/netplay/replay"
	"quintet/scenes/editor"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	listWidth   = 500.0
	blurbHeight = 150.0
)

// Screen sets up a local match, beside a picture of bots playing it.
type Screen struct {
	app        *shell.App
	form       *Form
	invite     func(*shell.App, entities.Setup)
	list       ui.List
	demo       *stage.Demo
	saved      []byte
	savedLevel string
	records    map[string]store.Record
	best       string // the record of the present setup, in words
	edited     bool   // the levels may have changed since the form was made
}

// New returns the set-up screen of a game. invite opens a room for a setup.
func New(app *shell.App, game stage.Game, invite func(*shell.App, entities.Setup)) *Screen {
	s := &Screen{app: app, form: NewForm(app, game), invite: invite}
	s.form.OnChange = s.preview
	s.Resume()
	return s
}

// Resume looks again for a saved match and for records, and moves a campaign
// on to the furthest stage reached.
func (s *Screen) Resume() {
	if s.edited {
		s.form, s.edited = NewForm(s.app, s.form.Game), false
		s.form.OnChange = s.preview
	}
	var err error
	s.saved, err = s.app.Store.SavedMatch(s.form.Game.Name())
	s.app.Warn(err)
	header, _ := replay.ReadHeader(bytes.NewReader(s.saved)) // Continuing tells what is wrong with it.
	s.savedLevel = s.form.Game.LevelLabel(s.app.Locale, header.Level)
	s.records, err = s.app.Store.Records(s.form.Game.Name())
	s.app.Warn(err)
	if reached := s.records[launch.RecordKey(s.form.Game, s.form.Setup)].Stage; reached > 0 {
		s.form.Choose(launch.StageOption, strconv.Itoa(reached))
	}
	s.preview()
}

func (s *Screen) preview() {
	s.best = ""
	if record, ok := s.records[launch.RecordKey(s.form.Game, s.form.Setup)]; ok {
		s.best = launch.Describe(s.app.Locale, record)
	}
	s.Close()
	s.demo = stage.NewDemo(s.app.Kit, s.form.Game, s.form.Offer, s.form.Setup)
}

func (s *Screen) items() []ui.Item {
	items := []ui.Item{{Label: s.app.T("Play"), Do: s.play, Primary: true}}
	if s.saved != nil {
		// Leaving a new match would replace the saved one, so that is not what a hasty Enter starts.
		items = slices.Insert(items, 0, ui.Item{Label: s.app.T("Continue"), Value: s.savedLevel, Do: s.carryOn, Primary: true})
	}
	items = append(items, ui.Item{Label: s.app.T("Invite a friend online"), Do: func() { s.invite(s.app, s.form.Setup) }})
	if s.form.Game.Editor != nil {
		items = append(items, ui.Item{Label: s.app.T("Edit this level"), Do: s.edit})
	}
	return slices.Concat(items, s.form.LevelItems(), s.form.CountItems(), s.form.SeatItems(), s.form.OptionItems())
}

func (s *Screen) play() {
	s.Close()
	s.form.Remember()
	setup := s.form.Setup
	setup.Seed = rand.Uint64()
	launch.Show(s.app)(launch.Play(s.app, launch.Match{Game: s.form.Game, Setup: setup}))
}

func (s *Screen) edit() {
	s.form.Remember()
	s.edited = true
	launch.Show(s.app)(editor.Level(s.app, s.form.Game, s.form.Setup.Level))
}

func (s *Screen) carryOn() {
	s.Close()
	saved := s.saved
	s.saved, s.list.Focus = nil, 0
	launch.Show(s.app)(launch.Continue(s.app, s.form.Game, saved))
}

// Update works the list.
func (s *Screen) Update() {
	if s.app.Input.Pressed(input.Back) {
		s.app.Pop()
		return
	}
	s.app.Sound.PlayTune(s.form.Game.Music)
	if !s.Still() {
		area := s.app.PageArea(nil)
		gfx.CutTop(&area, ui.HeadingHeight)
		_, picture, _ := layOut(area)
		s.demo.Update(picture)
	}
	s.list.Update(s.app.Kit, s.items())
}

// Draw draws the screen.
func (s *Screen) Draw() {
	app, items := s.app, s.items()
	area := app.Page(append(s.list.Hints(items), ui.Press("Back", input.Back)))
	app.Heading(app.T(s.form.Game.Title), &area)
	list, picture, blurb := layOut(area)
	s.demo.Draw(picture)
	app.Frame(picture.Grow(1), 3, 2, gfx.Edge)
	app.TextIn(s.best, gfx.CutBottom(&blurb, gfx.LineHeight(gfx.Style{})), gfx.Style{Colour: gfx.Gold, Bold: true})
	app.Paragraph(app.T(s.form.Game.Blurb), blurb, gfx.Style{Colour: gfx.Muted})
	app.Panel(list)
	s.list.Draw(app.Kit, items, list.Grow(-ui.Gap))
}

func layOut(area gfx.Rect) (list, picture, blurb gfx.Rect) {
	if gfx.Portrait(area) {
		list = gfx.CutBottom(&area, area.Height()*0.52)
	} else {
		list = gfx.CutLeft(&area, listWidth)
		gfx.CutLeft(&area, ui.Margin)
	}
	blurb = gfx.CutBottom(&area, blurbHeight)
	gfx.CutBottom(&area, ui.Gap)
	return list, area, blurb
}

// Still reports whether the player has left the screen alone for long.
func (s *Screen) Still() bool { return s.app.Unattended() }

// Close stops the picture.
func (s *Screen) Close() {
	if s.demo != nil {
		s.demo.Close()
	}
}
