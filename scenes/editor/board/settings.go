package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"quintet/physics"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

const longestNumber = 12 // characters

// Env is what a Document is made with. Its methods make the rows of settings.
type Env struct {
	*ui.Kit
	// Ask has the player type a line of at most limit characters.
	Ask func(title, text string, limit int, done func(text string))
	// Choose picks the thing at an index, for a change that reorders things.
	Choose func(index int)
}

// Words returns the row of a line of text.
func (e Env) Words(label locale.Phrase, text *string, limit int) ui.Item {
	const mostShown = 16
	shown := cmp.Or(*text, "…")
	if letters := []rune(shown); len(letters) > mostShown {
		shown = string(letters[:mostShown-1]) + "…"
	}
	return ui.Item{Label: e.T(label), Value: shown, Do: func() {
		e.Ask(e.T(label), *text, limit, func(typed string) { *text = typed })
	}}
}

// Switch returns the row of something that is on or off.
func (e Env) Switch(label locale.Phrase, on *bool) ui.Item {
	return ui.Item{Label: e.T(label), Value: e.OnOff(*on), Change: func(int) { *on = !*on }}
}

// Dial returns the row of a heading, as a compass bearing.
func (e Env) Dial(label locale.Phrase, heading float64, turn func(heading float64)) ui.Item {
	const degrees = 15 // to a step
	row := NumberBy(e, label, Bearing(heading), Range{-360, 360, degrees}, func(bearing int) { turn(HeadingOf(bearing)) })
	row.Value += "°"
	return row
}

// Range is the least and the most of a number, and the step that changes it.
type Range struct{ Least, Most, Step float64 }

// From returns a Range.
func From(least, most, step float64) Range { return Range{least, most, step} }

// Number returns the row of a number, which can be stepped or typed.
func Number[N int | float64](e Env, label locale.Phrase, number *N, r Range) ui.Item {
	return NumberBy(e, label, *number, r, func(n N) { *number = n })
}

// NumberBy is Number for one that takes more than an assignment to change.
func NumberBy[N int | float64](e Env, label locale.Phrase, number N, r Range, set func(N)) ui.Item {
	shown := strconv.FormatFloat(Tidy(float64(number)), 'f', -1, 64)
	take := func(n float64) { set(N(physics.Clamp(Tidy(n), r.Least, r.Most))) }
	typed := func(text string) {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(n) || strings.Contains(text, "_") {
			e.Buzz()
			return
		}
		take(n)
	}
	return ui.Item{
		Label: e.T(label), Value: shown,
		Change: func(step int) { take(float64(number) + float64(step)*r.Step) },
		Do:     func() { e.Ask(e.T(label), shown, longestNumber, typed) },
	}
}

// Choice returns the row of one value among several.
func Choice[T comparable](e Env, label locale.Phrase, value *T, values []T, name func(T) string) ui.Item {
	return ui.Item{Label: e.T(label), Value: name(*value), Change: func(step int) {
		*value = values[ui.Cycle(slices.Index(values, *value), step, len(values))]
	}}
}
