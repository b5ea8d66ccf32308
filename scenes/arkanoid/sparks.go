package arkanoid

import (
	"fmt"

	"quintet/entities"
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

// show turns an event into motion.
func (v *view) show(s *rules.State, event entities.Event) {
	colour := min(rules.Colour(event.Seat), rules.Neither)
	if swarm := len(s.Balls) > crowd; swarm && event.Kind <= rules.BlockWithstood {
		return // Thousands of these happen every second.
	}
	switch {
	case event.Kind < rules.BlockHit:
		v.showBall(event, colour)
	case event.Kind < rules.ExtraDropped:
		v.showBlock(s, event, colour)
	default:
		v.showMatch(event, colour)
	}
}

func (v *view) spray(at gfx.Vec, count int, speed float64, colour gfx.Colour) {
	v.effects.Burst(effects.Burst{At: at, Count: count, Speed: speed, Size: 2.6, Life: 0.25 + speed/600, Colour: colour})
}

func (v *view) say(at gfx.Vec, words string, size float64, colour gfx.Colour) {
	v.effects.Words(v.withinField(at, words, gfx.Style{Size: size, Bold: true}), words, size, colour)
}

func (v *view) showBall(event entities.Event, colour rules.Colour) {
	tint := v.tint(colour)
	switch event.Kind {
	case rules.BallPainted:
		v.effects.Ring(event.At, 42, 0.4, tint)
		v.spray(event.At, 12, 190, tint)
	case rules.BouncedX, rules.BouncedY:
		v.spray(event.At, 3, 110, tint)
	case rules.BallReturned, rules.BallServed:
		v.paddles[colour&1].recoil = 1
		v.effects.Burst(effects.Burst{At: event.At, Drift: gfx.Vec{Y: -90}, Count: 7, Speed: 130, Size: 2.4, Life: 0.35, Colour: tint})
	case rules.BallLost:
		v.effects.Burst(effects.Burst{At: physics.V(event.At.X, rules.FieldSize), Drift: gfx.Vec{Y: -260}, Count: 22, Speed: 150, Size: 3, Life: 0.6, Colour: tint})
		v.effects.Shake(2)
	case rules.BallRecalled, rules.BallEvicted:
		v.effects.Ring(event.At, 50, 0.5, tint)
		if event.Kind == rules.BallRecalled {
			v.say(event.At, v.T("Back to the paddle"), gfx.Small, tint)
		}
	}
}

func (v *view) showBlock(s *rules.State, event entities.Event, colour rules.Colour) {
	tint, motion := v.tint(colour), v.wall.block(event.ID)
	switch event.Kind {
	case rules.BlockHit:
		motion.flash = 1
		v.spray(event.At, 7, 170, tint.Mix(gfx.White, 0.4))
		v.showCombo(*s.Combo(colour & 1), event.At)
	case rules.BlockWithstood:
		if motion.shield = 1; colour != rules.Neither && !v.Demo && !s.Active(rules.Weak) && v.wrongHits < reminders {
			v.wrongHits++
			v.say(event.At.Add(gfx.Vec{Y: 70}), v.T("Wrong colour"), gfx.Body, gfx.Ink)
		}
	case rules.BlockBroken:
		v.shatter(s, event.At, colour)
	case rules.BlockPainted:
		v.effects.Ring(event.At, 38, 0.35, tint)
	case rules.BlockHealed:
		v.effects.Ring(event.At, 30, 0.5, gfx.Good)
	case rules.BlockGrown:
		*motion = blockMotion{sprouting: 1}
	case rules.Exploded:
		v.effects.Ring(event.At, 85, 0.4, gfx.Gold)
		v.spray(event.At, 24, 380, hazard)
		v.effects.Shake(6)
	case rules.SpecialHit:
		v.effects.Ring(event.At, 140, 0.6, gfx.Gold)
		v.spray(event.At, 40, 360, gfx.Gold)
		v.say(event.At.Add(gfx.Vec{Y: 50}), v.T("+3 balls"), gfx.Body, gfx.Gold)
		v.effects.Shake(4)
	case rules.SpecialAppeared:
		*motion = blockMotion{sprouting: 1}
		v.effects.Ring(event.At, 70, 0.6, gfx.Gold)
	}
}

// shatter throws falling shards from all along a block.
func (v *view) shatter(s *rules.State, at gfx.Vec, colour rules.Colour) {
	tint := v.tint(colour)
	if colour == rules.Neither {
		tint = steel
	}
	for side := -1.0; side <= 1; side++ {
		from := at.Add(gfx.Vec{X: side * float64(s.Stage().BlockWidth) / 3})
		v.effects.Burst(effects.Burst{At: from, Drift: physics.V(60*side, 70), Count: 7, Speed: 200, Size: 4.5, Life: 0.7, Colour: tint})
	}
	v.effects.Ring(at, 34, 0.25, tint)
	if len(s.Balls) <= crowd {
		v.effects.Shake(1.5)
	}
}

// showCombo announces each rise of the multiplier once, however many blocks broke in the tick.
func (v *view) showCombo(combo rules.Combo, at gfx.Vec) {
	if multiplier := combo.Multiplier(); multiplier > 1 && combo.Hits == (multiplier-1)*rules.ComboStep && v.comboShownAt != v.clock {
		v.comboShownAt = v.clock
		v.say(at.Add(gfx.Vec{Y: 40}), fmt.Sprintf("×%d", multiplier), gfx.Body*1.4, gfx.Gold)
	}
}

func (v *view) showMatch(event entities.Event, colour rules.Colour) {
	switch event.Kind {
	case rules.ExtraCaught:
		extra := rules.Extra(event.Value) % rules.ExtraCount
		v.paddles[colour&1].recoil = 1
		v.effects.Ring(event.At, 60, 0.4, extraColour(extra))
		v.say(event.At.Sub(gfx.Vec{Y: 24}), v.extraName(extra), gfx.Body, extraColour(extra))
	case rules.ShotFired:
		v.spray(event.At, 3, 90, v.tint(colour))
	case rules.LifeLost:
		v.effects.Flash(gfx.Danger.Fade(0.25))
		v.effects.Shake(10)
	case rules.StageCleared:
		v.effects.Flash(gfx.Accent.Fade(0.2))
		for i := range 9 {
			at := physics.V(v.effects.Rand.Between(120, 580), v.effects.Rand.Between(120, 380))
			v.spray(at, 36, 300, v.tint(rules.Colour(i%3)))
			v.effects.Ring(at, 90, 0.8, v.tint(rules.Colour(i%3)))
		}
		if event.Value > 0 {
			v.say(event.At, fmt.Sprintf("+%d", event.Value), gfx.Title, gfx.Gold)
		}
	}
}
