package shell

import (
	"strings"
	"unicode"

	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// The keys on the screen, for fingers and gamepads. ↑ changes their case.
const (
	screenKeys   = "1234567890qwertyuiopasdfghjkl-↑zxcvbnm.:/ ←"
	keyColumns   = 10
	keyHeight    = 62.0
	fieldHeight  = 56.0
	pasteWidth   = 110.0
	acceptAction = input.Action("prompt.accept")
	pasteAction  = input.Action("prompt.paste")
)

// Prompt is a scene that asks for a line of text.
type Prompt struct {
	*App
	Title, Text string
	// Limit is the most characters.
	Limit int
	// Done is given the text after the scene has closed, unless the player backed out.
	Done func(text string)

	focus int // a key on the screen, or one past them for "OK"
	upper bool
}

// Update edits the text.
func (p *Prompt) Update() {
	in, keys := p.Input, []rune(screenKeys)
	for _, character := range in.Typed {
		p.add(character)
	}
	if in.Repeated(input.Erase) {
		p.press('←')
	}
	byPad := in.Device == input.Gamepad
	if byPad {
		step := in.Steps(input.Left, input.Right) + keyColumns*in.Steps(input.Up, input.Down)
		p.focus = physics.Clamp(p.focus+step, 0, len(keys))
	}
	// The space bar confirms elsewhere, but here it is a character.
	confirmed := in.Pressed(input.Confirm) && len(in.Typed) == 0
	for i, key := range keys {
		if in.Repeated(keyAction(key)) || byPad && confirmed && i == p.focus {
			p.press(key)
		}
	}
	switch {
	case in.Pressed(input.Back):
		p.Pop()
	case in.Pressed(acceptAction) || confirmed && (!byPad || p.focus == len(keys)):
		p.Pop()
		p.Done(strings.TrimSpace(p.Text))
	}
}

func keyAction(key rune) input.Action { return input.Action("prompt." + string(key)) }

func (p *Prompt) press(key rune) {
	p.Tick()
	switch text := []rune(p.Text); key {
	case '←':
		p.Text = string(text[:max(0, len(text)-1)])
	case '↑':
		p.upper = !p.upper
	default:
		p.add(p.cased(key))
	}
}

func (p *Prompt) cased(key rune) rune {
	if p.upper {
		return unicode.ToUpper(key)
	}
	return key
}

func (p *Prompt) add(character rune) {
	if unicode.IsPrint(character) && len([]rune(p.Text)) < p.Limit {
		p.Text += string(character)
	}
}

// Paste adds text from the clipboard.
func (p *Prompt) Paste(text string) {
	for _, character := range strings.TrimSpace(text) {
		p.add(character)
	}
}

// Draw draws the text and the keys.
func (p *Prompt) Draw() {
	keys := []rune(screenKeys)
	rows := len(keys)/keyColumns + 1
	page := p.Page([]ui.Hint{ui.Keys("Erase", input.Erase), ui.Keys("Confirm", input.Confirm), ui.Press("Back", input.Back)})
	area := p.Card(page, p.Title, fieldHeight+ui.Margin+keyHeight*float64(rows))
	field := gfx.CutTop(&area, fieldHeight)
	p.Button(gfx.CutRight(&field, pasteWidth), ui.Button{Label: p.T("Paste"), Action: pasteAction})
	gfx.CutRight(&field, ui.Gap)
	p.drawField(field)
	gfx.CutTop(&area, ui.Margin)

	lit := func(i int) bool { return p.Input.Device == input.Gamepad && i == p.focus }
	for i, key := range keys {
		button := ui.Button{Label: string(p.cased(key)), Action: keyAction(key), Lit: lit(i)}
		p.Button(gfx.Cell(area, keyColumns, rows, i, ui.Gap/2), button)
	}
	accept := gfx.Cell(area, keyColumns, rows, len(keys), ui.Gap/2)
	accept.Max.X = area.Max.X
	p.Button(accept, ui.Button{Label: p.T("Confirm"), Action: acceptAction, Lit: lit(len(keys))})
}

// drawField keeps the end of a long text in sight.
func (p *Prompt) drawField(area gfx.Rect) {
	p.Rect(area, ui.Corner, gfx.Ground)
	p.Frame(area, ui.Corner, 1.5, gfx.Accent)
	area = area.Grow(-ui.Gap)
	width := p.Measure(p.Text, gfx.Style{})
	end := gfx.Vec{X: area.Min.X + min(width, area.Width()-ui.Gap), Y: area.Centre().Y}
	p.Clip(area, func() {
		p.Canvas.Text(p.Text, end, gfx.Style{Align: gfx.Right})
		p.Rect(physics.RectAround(end.Add(gfx.Vec{X: 3}), 2, gfx.Body*1.2), 1, gfx.Accent)
	})
}

// Still is always true.
func (p *Prompt) Still() bool { return true }

// Close does nothing.
func (p *Prompt) Close() {}
