package arkanoid

import (
	"math"

	"quintet/entities/codec"
	"quintet/physics"
)

// Transfer saves or loads all that changes in a match.
func (s *State) Transfer(c *codec.Codec) {
	stage := s.StageIndex
	codec.Range(c, &stage, 0, len(s.Set.Stages)-1)
	if c.Loading() {
		s.useStage(stage)
	}
	codec.Range(c, &s.Phase, Serving, Over)
	codec.Range(c, &s.Pause, 0, StageCountdown)
	codec.Range(c, &s.Clock, 0, math.MaxInt32)
	codec.Range(c, &s.Stall, 0, concedeAfter)
	codec.Range(c, &s.Lives, 0, MaxLives)
	codec.Range(c, &s.Winners, 0, 1<<len(s.Paddles)-1)
	codec.Int(c, &s.nextBall)
	codec.Int(c, &s.rand)
	for _, colour := range Colours() {
		codec.Range(c, &s.Scores[colour], 0, maxCount)
		codec.Range(c, &s.Combos[colour].Hits, 0, maxCount)
		codec.Range(c, &s.Combos[colour].Left, 0, ComboWindow)
		s.Paddles[colour].transfer(c)
	}
	codec.Slice(c, &s.Balls, maxBalls, func(ball *Ball) { ball.transfer(c) })
	codec.Slice(c, &s.Blocks, MaxCells+1, func(block *Block) { block.transfer(c) })
	codec.Slice(c, &s.Drops, maxDrops, func(drop *Drop) {
		codec.Range(c, &drop.Extra, NoExtra+1, ExtraCount-1)
		transferPlace(c, &drop.At)
	})
	codec.Slice(c, &s.Shots, maxShots, func(shot *Shot) {
		codec.Range(c, &shot.Colour, Red, Blue)
		transferPlace(c, &shot.At)
	})
	if c.Loaded() {
		c.Require(s.blocksFitStage(), "blocks of another stage")
	}
}

func (s *State) blocksFitStage() bool {
	if len(s.Blocks) != s.specialID()+1 {
		return false
	}
	special := s.Blocks[s.specialID()]
	return special == Block{} || special == Block{Kind: Special, Colour: Neither}
}

func (p *Paddle) transfer(c *codec.Codec) {
	codec.Float(c, &p.X)
	c.Require(p.X >= 0 && p.X <= FieldSize, "paddle off the field")
	codec.Range(c, &p.Size, narrowest, widest)
	codec.Range(c, &p.Still, 0, ghostLinger)
	for extra := range p.Timers {
		if traits[extra].Seconds > 0 {
			codec.Range(c, &p.Timers[extra], 0, longestTimer)
		}
	}
	if c.Loading() {
		p.LastX = p.X
	}
}

func (b *Ball) transfer(c *codec.Codec) {
	transferPlace(c, &b.At)
	codec.Vec(c, &b.Heading)
	codec.Int(c, &b.ID)
	codec.Range(c, &b.Idle, 0, recallAfter)
	codec.Range(c, &b.Hold, 0, max(ServePause, StickyPause))
	codec.Range(c, &b.Colour, Red, Blue)
	if c.Loading() {
		c.Require(math.Abs(b.Heading.LenSq()-1) < 1e-3, "heading is no direction")
		b.Last = b.At
	}
}

func (b *Block) transfer(c *codec.Codec) {
	codec.Range(c, &b.Kind, Empty, Special)
	if c.Loading() {
		*b = Block{Kind: b.Kind, Colour: Neither}
	}
	if b.Kind == Empty || b.Kind.IsTarget() {
		codec.Range(c, &b.Colour, Red, Blue)
		codec.Range(c, &b.Timer, 0, math.MaxInt16)
	}
	if b.Kind.IsTarget() {
		codec.Range(c, &b.Full, 1, math.MaxInt16)
		codec.Range(c, &b.Lives, 1, b.Full)
	}
	if b.Kind != Empty {
		codec.Range(c, &b.Extra, NoExtra, ExtraCount-1)
		codec.Int(c, &b.Fuse)
	}
}

func transferPlace(c *codec.Codec, at *physics.Vec) {
	codec.Vec(c, at)
	if c.Loading() {
		c.Require(physics.RectAt(0, 0, FieldSize, FieldSize).Grow(FieldSize).Contains(*at), "far off the field")
	}
}
