package regatta

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quintet/entities/regatta"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/ui"
)

// entry is an action, by its name in the protocol, with the sailors who were ruled on alike.
type entry struct {
	action  string
	cause   regatta.Cause
	sailors []string
}

// line is one line of the deck view's list.
type line struct {
	left, right string
	colour      gfx.Colour
}

// drawRulings lists the round's actions, the ignored ones first. If a sailor is
// pointed at, it lists only theirs, with the figures.
func (v *view) drawRulings(vessel *regatta.Vessel, pointed int, area gfx.Rect) {
	style := gfx.Style{Size: gfx.Small}
	var lines []line
	wrap := func(text string, colour gfx.Colour) {
		for _, part := range v.Wrap(text, area.Width(), style) {
			lines = append(lines, line{left: part, colour: colour})
		}
	}
	rulings := vessel.Last.Rulings
	switch {
	case pointed != nobody:
		sailor := vessel.Sailors[pointed]
		lines = append(lines, line{fmt.Sprintf("%d  %s", sailor.ID, sailor.Name), fmt.Sprintf("x %d, y %d", sailor.X, sailor.Y), gfx.Accent})
		rulings = slices.DeleteFunc(slices.Clone(rulings), func(r regatta.Ruling) bool { return int(r.Sailor) != sailor.ID })
	case vessel.Reason != "":
		wrap(v.T(outcomePhrase(vessel.Outcome)), gfx.Danger)
		wrap(vessel.Reason, gfx.Ink)
	case len(rulings) == 0:
		wrap(v.T("No actions were asked for."), gfx.Muted)
	}
	for _, e := range entriesOf(rulings, pointed != nobody) {
		colour := gfx.Ink
		if e.cause != regatta.Done {
			colour = gfx.Danger
		}
		room := area.Width() - v.Measure(e.action, gfx.Style{Size: gfx.Small, Bold: true}) - 2*ui.Gap
		for _, ids := range v.Wrap(strings.Join(e.sailors, ", "), room, style) {
			lines, e.action = append(lines, line{e.action, ids, colour}), ""
		}
		if e.cause != regatta.Done {
			wrap(v.T(causePhrase(e.cause)), gfx.Danger.Mix(gfx.Ink, 0.55))
		}
	}

	if fit := max(1, int(area.Height()/gfx.LineHeight(style))); len(lines) > fit {
		lines = append(lines[:fit-1], line{left: v.T("Point at a sailor for the rest."), colour: gfx.Muted})
	}
	for _, l := range lines {
		row := gfx.CutTop(&area, gfx.LineHeight(style))
		style.Colour, style.Bold, style.Align = l.colour, l.right != "", gfx.Left
		v.TextIn(l.left, gfx.CutLeft(&row, min(row.Width(), v.Measure(l.left, style)+8)), style)
		style.Bold, style.Align = false, gfx.Right
		v.TextIn(l.right, row, style)
	}
}

func entriesOf(rulings []regatta.Ruling, withFigures bool) []entry {
	var entries []entry
	for _, ruling := range rulings {
		action := ruling.Type.String()
		switch {
		case ruling.Type == regatta.Move && withFigures:
			action += fmt.Sprintf(" %+d, %+d", ruling.DX, ruling.DY)
		case ruling.Type == regatta.Steer, ruling.Type == regatta.Aim && withFigures:
			action += fmt.Sprintf(" %+.3f", ruling.Angle)
		}
		at := slices.IndexFunc(entries, func(e entry) bool { return e.action == action && e.cause == ruling.Cause })
		if at < 0 {
			at, entries = len(entries), append(entries, entry{action: action, cause: ruling.Cause})
		}
		entries[at].sailors = append(entries[at].sailors, strconv.Itoa(int(ruling.Sailor)))
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(min(b.cause, 1), min(a.cause, 1)) })
	return entries
}

func causePhrase(cause regatta.Cause) locale.Phrase {
	return map[regatta.Cause]locale.Phrase{
		regatta.NoSuchSailor:   "No such sailor is on this ship.",
		regatta.AlreadyMoved:   "The sailor has already moved.",
		regatta.TooFar:         "A move is at most 5 cells.",
		regatta.OffDeck:        "The move ends off the deck.",
		regatta.SailorBusy:     "The sailor has already acted.",
		regatta.NotAtPost:      "The sailor is not at such a post.",
		regatta.PostTaken:      "Another sailor has used that post.",
		regatta.AlreadyRaised:  "The sail is already up.",
		regatta.AlreadyLowered: "The sail is already down.",
		regatta.AngleTooWide:   "The angle is beyond π/4.",
		regatta.AlreadyLoaded:  "The cannon is already loaded.",
		regatta.NotLoaded:      "The cannon is not loaded.",
		regatta.JustLoaded:     "The cannon was loaded this round.",
	}[cause]
}
