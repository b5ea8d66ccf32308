package arkanoid

import (
	"math"

	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/locale"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// The colour rule is taught by three small scenes: moving on the field until the
// first balls come back, and then at rest on red's card.
const (
	lessonTicks = rules.StageCountdown + 3*rules.Second
	reminders   = 3 // how often a hit of the wrong colour is named as such

	sceneWidth, sceneHeight = 84.0, 60.0
	sceneSeconds            = 1.6
)

func lessonCaptions() []locale.Phrase {
	return []locale.Phrase{"A paddle gives the ball its colour", "A ball breaks its own colour", "It bounces off the other colour"}
}

// lessonOpacity is 0 once the lesson is over, and where a stage has something of its own to say.
func lessonOpacity(m stage.Moment) float64 {
	if s := stateOf(m); s.StageIndex > 0 || hint(s) != "" || len(s.Balls) > crowd {
		return 0
	}
	return physics.Clamp(float64(lessonTicks-m.Match.Tick())/rules.Second, 0, 1)
}

func (v *view) drawLesson(colour rules.Colour, opacity float64) {
	board := physics.RectAround(physics.V(rules.FieldSize/2, 548), 640, 132)
	v.Layer()
	v.Rect(board, ui.Corner, gfx.Panel.Fade(0.92*opacity))
	v.Frame(board, ui.Corner, 1.2, gfx.Edge.Fade(opacity))
	for i, caption := range lessonCaptions() {
		area := gfx.Cell(board.Grow(-12), 3, 1, i, 40)
		v.drawScene(i, colour, gfx.CutTop(&area, sceneHeight), math.Mod(v.clock/sceneSeconds, 1)*2-1, opacity)
		v.Paragraph(v.T(caption), area, gfx.Style{Size: gfx.Small, Colour: gfx.Ink.Fade(opacity), Align: gfx.Centre})
	}
}

// drawScene has a ball that comes in at time -1, touches at 0 and is out again at 1.
func (v *view) drawScene(scene int, colour rules.Colour, area gfx.Rect, time, opacity float64) {
	const radius = 4.5
	touch, away, before := physics.V(area.Centre().X, area.Min.Y+22+radius), 1.0, colour
	box := physics.RectAt(touch.X-23, area.Min.Y, 46, 22)
	switch scene {
	case 0:
		paddle := physics.RectAt(touch.X-28, area.Max.Y-16, 56, 11)
		touch.Y, away, before = paddle.Min.Y-radius, -1, colour.Other()
		v.Rect(paddle, 6, v.tint(colour).Fade(opacity))
	case 1:
		v.drawBlock(rules.Block{Kind: rules.Plain, Colour: colour, Lives: 1, Full: 1}, box, 0, opacity*physics.Clamp(1-1.4*time, 0, 1))
		for shard := 0.0; shard < 10 && time > 0; shard++ {
			at := box.Centre().Add(physics.Heading(shard * 2.4).Scale(6 + (14+2*shard)*time))
			v.Box(at, physics.V(8, 3), shard+6*time, 1, v.tint(colour).Fade(opacity*(1.2-time)))
		}
	default:
		v.drawBlock(rules.Block{Kind: rules.Plain, Colour: colour.Other(), Lives: 1, Full: 1}, box, 0, opacity)
		if time > 0 {
			v.drawAnswer(rules.Block{}, box, blockMotion{shield: opacity * (1 - time)})
		}
	}
	path := func(time float64) gfx.Vec { return touch.Add(physics.V(36*time, away*27*math.Abs(time))) }
	v.Line(path(-1), path(min(time, 0)), 2, v.tint(before).Fade(0.55*opacity))
	if time > 0 {
		v.Line(touch, path(time), 2, v.tint(colour).Fade(0.55*opacity))
		before = colour
	}
	v.drawBall(path(time), radius, before, false, opacity)
}
