package arkanoid

import (
	"math"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
)

const (
	lessonTicks = 9 * rules.Second
	reminders   = 3 // how often a hit of the wrong colour is named as such
)

// lesson teaches the colour rule at the start of a match: by three small
// scenes, and then by naming the first few hits that do no harm.
type lesson struct {
	tick     int
	reminded int
}

func (l *lesson) update(m stage.Moment) {
	if l.tick = m.Match.Tick(); stateOf(m).StageIndex > 0 || len(stateOf(m).Balls) > crowd {
		l.tick = lessonTicks
	}
}

func (l *lesson) opacity() float64 { return min(1, float64(lessonTicks-l.tick)/rules.Second) }

func (l *lesson) remind() bool {
	l.reminded++
	return l.reminded <= reminders
}

func (v *view) drawLesson(opacity float64) {
	captions := []locale.Phrase{"A paddle gives the ball its colour", "Same colour: it breaks", "Other colour: it bounces off"}
	// Each scene has a ball that goes in, touches halfway through, and comes out.
	time := math.Mod(v.clock/1.6, 1)*2 - 1
	touched, gap := time > 0, 6+26*math.Abs(time)
	row := v.banner(physics.V(rules.FieldSize/2, 568), 660, 112)
	for i, caption := range captions {
		area := gfx.Cell(row, len(captions), 1, i, 16)
		picture := gfx.CutTop(&area, 64)
		v.Paragraph(v.T(caption), area, gfx.Style{Size: gfx.Small, Colour: gfx.Ink.Fade(opacity), Align: gfx.Centre})
		x := picture.Centre().X
		if i == 0 {
			paddle, colour := physics.RectAround(physics.V(x, picture.Max.Y-12), 60, 12), rules.Blue
			if touched {
				colour = rules.Red
			}
			v.Rect(paddle, 6, v.tint(rules.Red).Fade(opacity))
			v.drawBall(physics.V(x+34*time, paddle.Min.Y-gap), 5, colour, false, opacity)
			continue
		}
		box := physics.RectAround(physics.V(x, picture.Min.Y+12), 47, 22)
		block, light := rules.Block{Kind: rules.Plain, Colour: rules.Colour(i - 1), Lives: 1, Full: 1}, opacity
		switch {
		case touched && block.Colour == rules.Red:
			light *= max(0, 1-4*time)
			for shard := range 10 {
				at := box.Centre().Add(physics.Heading(float64(shard) * 2.4).Scale(8 + (20+3*float64(shard))*time))
				v.Box(at, physics.V(7, 3), float64(shard)+6*time, 1, v.tint(rules.Red).Fade(opacity*(1-time)))
			}
		case touched:
			v.drawAnswer(block, box, blockMotion{shield: opacity * (1 - time)})
		}
		v.drawBlock(block, box, 0, light)
		v.drawBall(physics.V(x+34*time, box.Max.Y+gap), 5, rules.Red, false, opacity)
	}
}
