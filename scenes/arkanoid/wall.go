package arkanoid

import (
	"slices"

	rules "quintet/entities/arkanoid"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

// wallMotion is how the blocks arrive and answer to hits.
type wallMotion struct {
	stage  int
	age    float64 // seconds since the stage's blocks began to arrive
	blocks []blockMotion
}

// blockMotion has values that an event sets to 1, and that fall to 0.
type blockMotion struct{ flash, shield, sprouting float64 }

func (w *wallMotion) update(s *rules.State, seconds float64, jumped bool) {
	const settled = 10
	if w.stage != s.StageIndex || len(w.blocks) != len(s.Blocks) {
		w.stage, w.age = s.StageIndex, 0
		w.blocks = slices.Grow(w.blocks[:0], len(s.Blocks))[:len(s.Blocks)]
		clear(w.blocks)
	}
	if w.age += seconds; jumped || s.Phase != rules.Serving || seconds == 0 && s.Pause < rules.StageCountdown {
		w.age = settled
	}
	for i := range w.blocks {
		b := &w.blocks[i]
		b.flash, b.shield, b.sprouting = max(0, b.flash-6*seconds), max(0, b.shield-4*seconds), max(0, b.sprouting-4*seconds)
	}
}

// block returns a block's motion. An event may be of a stage that has just gone.
func (w *wallMotion) block(id int32) *blockMotion {
	if id < 0 || int(id) >= len(w.blocks) {
		return &blockMotion{}
	}
	return &w.blocks[id]
}

func (v *view) drawBlocks(s *rules.State) {
	for id, block := range s.Blocks {
		if block.Kind == rules.Empty || block.Kind == rules.Hidden {
			continue
		}
		box, motion := s.BlockBox(id).Grow(-1.5), v.wall.blocks[id]
		// The wall arrives as a wave from its top left corner.
		arrived := effects.EaseOut(0.15+3*v.wall.age-(box.Min.X+box.Min.Y)/600) * (1 - motion.sprouting)
		if !v.Comfort.ReducedMotion {
			box = box.Move(gfx.Vec{Y: -14*(1-arrived) - 2*motion.flash})
		}
		if light := arrived * v.lightOn(s, box.Centre()); light > 0.02 {
			v.drawBlock(block, box, id, light)
			v.drawAnswer(block, box, motion)
		}
	}
}

// drawAnswer tells the two kinds of hit apart: harm flashes, and the wrong colour meets a shield.
func (v *view) drawAnswer(block rules.Block, box gfx.Rect, motion blockMotion) {
	if block.Fuse > 0 {
		motion.flash = 1
	}
	if v.Comfort.ReducedFlashing {
		motion.flash *= 0.3
	}
	if motion.flash > 0 {
		v.Rect(box, blockCorner, gfx.White.Fade(0.7*motion.flash).Light())
	}
	if motion.shield > 0 {
		v.Frame(box.Grow(4-3*motion.shield), blockCorner+2, 2, gfx.Muted.Fade(motion.shield))
	}
}

// lightOn is 1, except in darkness, where only the balls shed light.
func (v *view) lightOn(s *rules.State, at gfx.Vec) float64 {
	const lamp = 130.0
	if v.darkness < 0.01 || len(s.Balls) > crowd {
		return 1
	}
	light := 0.0
	for i := range s.Balls {
		light = max(light, 1-s.Balls[i].At.Sub(at).Len()/lamp)
	}
	return 1 - v.darkness*(1-light)
}
