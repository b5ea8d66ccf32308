package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
)

// crowd is the number of balls above which they are drawn and heard as a swarm.
const crowd = 150

// view holds only what is cosmetic.
type view struct {
	stage.Env
	effects *effects.Effects
	hands   [2]hand
	paddles [2]paddleMotion
	tracks  map[int32]*track
	wall    wallMotion

	clock        float64 // seconds on show
	tick         int     // of the last Update
	darkness     float64 // from 0 to 1
	shownScore   [2]float64
	mostLives    [2]int // that each colour's blocks have had in this stage
	bestCombo    int
	wrongHits    int
	comboShownAt float64
	quietUntil   [rules.StageCleared + 1]float64 // when each kind of event may sound again
}

func newView(env stage.Env) stage.View {
	return &view{Env: env, effects: effects.New(env.Comfort), tracks: map[int32]*track{}, tick: -1, wall: wallMotion{stage: -1}}
}

func stateOf(m stage.Moment) *rules.State { return m.Match.State.(*rules.State) }

func (v *view) Update(m stage.Moment) {
	s := stateOf(m)
	jumped := m.Jumped || v.tick < 0
	if jumped {
		v.effects.Clear()
		clear(v.tracks)
	}
	v.clock += m.Seconds
	v.effects.Update(m.Seconds)
	if v.wall.stage != s.StageIndex {
		v.mostLives = [2]int{}
	}
	v.wall.update(s, m.Seconds, m.Jumped)
	v.followPaddles(m, jumped)
	v.followBalls(m)
	for _, event := range m.Events {
		v.show(s, event)
		v.sound(s, event)
	}
	v.followFigures(s, m.Seconds, jumped)
	v.tick = m.Match.Tick()
}

func (v *view) followFigures(s *rules.State, seconds float64, jumped bool) {
	dark, chase := 0.0, effects.Chase(seconds, 0.1)
	if s.Active(rules.Darkness) {
		dark = 1
	}
	if jumped {
		chase = 1
	}
	v.darkness += (dark - v.darkness) * chase
	for colour, lives := range s.LivesLeft() {
		v.mostLives[colour] = max(v.mostLives[colour], lives)
	}
	for _, colour := range rules.Colours() {
		v.shownScore[colour] += (float64(s.Scores[colour]) - v.shownScore[colour]) * chase
		v.bestCombo = max(v.bestCombo, s.Combo(colour).Hits)
	}
}

func (v *view) Draw(m stage.Moment) {
	s, layout := stateOf(m), v.layOut(m)
	if s.Phase == rules.Over {
		m.Fraction = 1 // Nothing moves any more.
	}
	if v.Demo {
		v.drawWings(m.Area, layout.field.Rect(field()))
	}
	v.Through(v.effects.Shaken(layout.field), func() {
		v.drawArena(s)
		v.drawBlocks(s)
		v.drawNotices(m)
		v.Layer()
		v.drawBalls(m)
		v.drawShots(m)
		v.drawPaddles(m)
		v.drawDrops(m)
		v.effects.Draw(v.Canvas)
		v.effects.DrawFlash(v.Canvas, field())
	})
	if !v.Demo {
		v.drawPanels(m, layout)
	}
}

// tint returns the player's palette's colour for red or blue, and gold for neither.
func (v *view) tint(colour rules.Colour) gfx.Colour {
	if colour > rules.Blue {
		return gfx.Gold
	}
	return v.Team(gfx.Team(colour))
}
