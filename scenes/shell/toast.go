package shell

import (
	"slices"

	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const (
	maxToasts      = 3
	toastSeconds   = 2.5
	readingSeconds = 0.06 // more for each character
)

type toast struct {
	text      string
	colour    gfx.Colour
	age, life float64
}

// toasts are passing messages at the top of the window.
type toasts []toast

// Tell shows a passing message.
func (a *App) Tell(text string) { a.toasts.add(text, gfx.Accent) }

// Warn shows an error, if there is one, and reports whether there was.
func (a *App) Warn(err error) bool {
	if err != nil {
		a.toasts.add(a.Explain(err), gfx.Danger)
	}
	return err != nil
}

func (t *toasts) add(text string, colour gfx.Colour) {
	*t = slices.DeleteFunc(*t, func(old toast) bool { return old.text == text })
	*t = append(*t, toast{text: text, colour: colour, life: toastSeconds + readingSeconds*float64(len(text))})
	*t = (*t)[max(0, len(*t)-maxToasts):]
}

func (t *toasts) update() {
	for i := range *t {
		(*t)[i].age += FrameSeconds
	}
	*t = slices.DeleteFunc(*t, func(old toast) bool { return old.age > old.life })
}

func (t *toasts) draw(k *ui.Kit, screen gfx.Rect) {
	const mostLines = 5
	style := gfx.Style{Size: gfx.Small, Align: gfx.Centre}
	top := screen.Min.Y
	for _, message := range *t {
		width := min(k.Measure(message.text, style)+1, screen.Width()-4*ui.Margin, 800)
		height := gfx.LineHeight(style) * float64(min(mostLines, len(k.Wrap(message.text, width, style))))
		shown := effects.EaseOut(5 * min(message.age, message.life-message.age))
		top += (height + 3*ui.Gap) * shown
		text := physics.RectAt(screen.Centre().X-width/2, top-height-ui.Gap, width, height)
		k.Layer()
		k.Rect(text.Grow(ui.Gap), ui.Corner, gfx.Panel)
		k.Frame(text.Grow(ui.Gap), ui.Corner, 1.5, message.colour)
		k.Paragraph(message.text, text, style)
	}
}
