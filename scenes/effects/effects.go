// Package effects makes events seen: sparks, rings, rising words, shake and
// flashes. It has its own random numbers, so it can never change a match.
package effects

import (
	"math"
	"slices"
	"unicode/utf8"

	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	// Beyond these, more effects hide the game and add nothing.
	maxSparks  = 3000
	maxMarks   = 200
	maxStacked = 6

	wordsSpacing, letterWidth = 1.1, 0.65 // of the size of the words

	sparkDrag   = 3.0  // a second
	sparkStreak = 0.03 // seconds of flight that a spark's tail shows
	shakeDecay  = 9.0  // a second
	flashDecay  = 5.0  // a second
)

// Comfort is what a player has asked to be spared.
type Comfort struct {
	ReducedMotion   bool
	ReducedFlashing bool
}

// Effects are those of one scene, in its own units. Times are in seconds.
type Effects struct {
	// Rand is for anything cosmetic.
	Rand physics.Rand

	comfort     *Comfort
	sparks      []spark
	marks       []mark
	shake       float64
	offset      gfx.Vec
	flash       float64
	flashColour gfx.Colour
}

type spark struct {
	at, velocity    gfx.Vec
	size, age, life float64
	colour          gfx.Colour
}

// mark is a ring, or words if it has text.
type mark struct {
	at              gfx.Vec
	text            string
	size, age, life float64
	colour          gfx.Colour
}

// Burst is a spray of sparks.
type Burst struct {
	At gfx.Vec
	// Drift is added to every spark's velocity, to throw them one way.
	Drift             gfx.Vec
	Count             int
	Speed, Size, Life float64
	Colour            gfx.Colour
}

// New returns effects that follow the player's comfort as it changes.
func New(comfort *Comfort) *Effects { return &Effects{comfort: comfort} }

// Burst throws sparks.
func (e *Effects) Burst(b Burst) {
	if e.comfort.ReducedMotion {
		b.Count = (b.Count + 3) / 4
	}
	for range min(b.Count, maxSparks-len(e.sparks)) {
		velocity := physics.Heading(e.Rand.Between(0, 2*math.Pi)).Scale(b.Speed * e.Rand.Between(0.25, 1))
		e.sparks = append(e.sparks, spark{
			at: b.At, velocity: velocity.Add(b.Drift), colour: b.Colour,
			size: b.Size * e.Rand.Between(0.6, 1.2), life: b.Life * e.Rand.Between(0.5, 1),
		})
	}
}

// Ring sends out a wave that reaches radius after life.
func (e *Effects) Ring(at gfx.Vec, radius, life float64, colour gfx.Colour) {
	e.addMark(mark{at: at, size: radius, life: life, colour: colour})
}

// Words float up from a place and fade. They start below any that they would
// cover, and are dropped if that would take them too far from their place.
func (e *Effects) Words(at gfx.Vec, text string, size float64, colour gfx.Colour) {
	words := mark{at: at, text: text, size: size, life: 1.1, colour: colour}
	for range maxStacked {
		if !slices.ContainsFunc(e.marks, words.covers) {
			e.addMark(words)
			return
		}
		words.at.Y += size * wordsSpacing
	}
}

// covers reports whether new words would run into others. Those that have half risen are out of the way.
func (m *mark) covers(other mark) bool {
	apart := m.at.Sub(other.at)
	return other.text != "" && other.age < other.life/2 &&
		math.Abs(apart.X) < (m.width()+other.width())/2 && math.Abs(apart.Y) < (m.size+other.size)/2
}

func (m *mark) width() float64 { return letterWidth * m.size * float64(utf8.RuneCountInString(m.text)) }

func (e *Effects) addMark(m mark) {
	if len(e.marks) < maxMarks {
		e.marks = append(e.marks, m)
	}
}

// Shake rattles the picture by about distance; see Offset.
func (e *Effects) Shake(distance float64) {
	if !e.comfort.ReducedMotion {
		e.shake = max(e.shake, distance)
	}
}

// Shaken returns the picture's transform, moved by this frame's shake.
func (e *Effects) Shaken(still gfx.Transform) gfx.Transform {
	still.Offset = still.Offset.Add(e.offset)
	return still
}

// Flash lights the picture for a moment; see DrawFlash.
func (e *Effects) Flash(colour gfx.Colour) {
	if !e.comfort.ReducedFlashing {
		e.flash, e.flashColour = 1, colour
	}
}

// Clear drops every effect, as after a seek.
func (e *Effects) Clear() { *e = Effects{Rand: e.Rand, comfort: e.comfort} }

// Update lets time pass.
func (e *Effects) Update(seconds float64) {
	drag := math.Exp(-sparkDrag * seconds)
	for i := range e.sparks {
		s := &e.sparks[i]
		s.at, s.velocity, s.age = s.at.Add(s.velocity.Scale(seconds)), s.velocity.Scale(drag), s.age+seconds
	}
	for i := range e.marks {
		e.marks[i].age += seconds
	}
	e.sparks = slices.DeleteFunc(e.sparks, func(s spark) bool { return s.age >= s.life })
	e.marks = slices.DeleteFunc(e.marks, func(m mark) bool { return m.age >= m.life })
	e.flash *= math.Exp(-flashDecay * seconds)
	e.shake *= math.Exp(-shakeDecay * seconds)
	if seconds > 0 {
		e.offset = physics.Heading(e.Rand.Between(0, 2*math.Pi)).Scale(e.shake)
	}
}

// Draw draws the sparks, rings and words.
func (e *Effects) Draw(c *gfx.Canvas) {
	for _, s := range e.sparks {
		left := 1 - s.age/s.life
		c.Line(s.at, s.at.Sub(s.velocity.Scale(sparkStreak)), s.size*(0.4+0.6*left), s.colour.Fade(left*1.5).Light())
	}
	for _, m := range e.marks {
		t := m.age / m.life
		if m.text == "" {
			c.Ring(m.at, m.size*EaseOut(t), m.size*0.12*(1-t)+c.Pixel(), m.colour.Fade(1-t).Light())
			continue
		}
		style := gfx.Style{Size: m.size, Colour: m.colour.Fade(3 * (1 - t)), Align: gfx.Centre, Bold: true}
		c.Text(m.text, m.at.Sub(gfx.Vec{Y: 2 * m.size * EaseOut(t)}), style)
	}
}

// DrawFlash draws the flash, if there is one, over area.
func (e *Effects) DrawFlash(c *gfx.Canvas, area gfx.Rect) {
	if e.flash > 0.02 {
		c.Rect(area, 0, e.flashColour.Fade(e.flash).Light())
	}
}
