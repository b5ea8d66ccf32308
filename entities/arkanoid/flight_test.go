package arkanoid

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"quintet/entities"
	"quintet/physics"
)

func anyStage(t *rapid.T) Stage {
	rand := physics.Rand(rapid.Uint64().Draw(t, "layout"))
	columns, rows := rapid.IntRange(1, 14).Draw(t, "columns"), rapid.IntRange(1, 12).Draw(t, "rows")
	stage, filled := stageOf(columns), rand.Float()
	for range columns * rows {
		cell := Cell{}
		if rand.Chance(filled) {
			cell = Cell{Kind: Kind(1 + rand.IntN(int(Steel))), Colour: Colour(rand.IntN(3)), Lives: uint8(1 + rand.IntN(4))}
		}
		stage.Cells = append(stage.Cells, cell)
	}
	stage.Cells[0] = plain(Neither, 4)
	stage.Speed = anySpeed(t)
	stage.Balls, stage.BallSize = 1+rand.IntN(12), 2+rand.IntN(23)
	stage.Top, stage.Drops, stage.Regrow = rand.IntN(150), rand.IntN(60), rand.IntN(3)
	stage.Floor, stage.Help = rand.Chance(0.5), rand.Chance(0.5)
	return stage
}

func anySpeed(t *rapid.T) float64 {
	return rapid.OneOf(rapid.Float64Range(1, 15), rapid.Float64Range(15, 2000)).Draw(t, "speed")
}

// playAtRandom jerks the paddles about, and calls check after every tick.
func playAtRandom(t *rapid.T, stage Stage, ticks int, check func(w *world)) {
	rand := physics.Rand(rapid.Uint64().Draw(t, "hands"))
	w := &world{State: New(&Set{Lives: MaxLives, Stages: []Stage{stage}}, 0, rand.Chance(0.3), rand.Uint64())}
	for tick := 0; tick < ticks && !w.Outcome().Over; tick++ {
		if rand.Chance(0.1) {
			w.held[rand.IntN(2)] = entities.Held(rand.Uint64())
		}
		w.events = w.events[:0]
		w.run(1)
		check(w)
	}
}

// holder names what a ball has sunk into, or returns "".
func (w *world) holder(ball Ball) string {
	core := w.radius - 1e-3
	if ball.At.X < core || ball.At.X > FieldSize-core || ball.At.Y < core || w.stage.Floor && ball.At.Y > FloorY-core {
		return "a wall"
	}
	for id, block := range w.Blocks {
		if block.Kind != Empty && w.index.Shape(int32(id)).TouchesCircle(ball.At, core) {
			return "a block"
		}
	}
	for _, paddle := range w.Paddles {
		if w.Phase == Playing && paddle.Solid() && touches(paddle.Box(), ball.At, core) {
			return "a paddle"
		}
	}
	return ""
}

func TestNoBallIsEverInsideABlockPaddleOrWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, anyStage(t), 900, func(w *world) {
			for _, ball := range w.Balls {
				if holder := w.holder(ball); holder != "" {
					t.Fatalf("ball in %s: %+v", holder, ball)
				}
			}
		})
	})
}

func TestNoBallPassesThroughARowOfBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage := anyStage(t)
		stage.Columns, stage.Drops = 14, 0
		stage.Cells = append(slices.Repeat([]Cell{plain(Neither, 4)}, 14), slices.Repeat([]Cell{wall(Steel)}, 14)...)
		stage.Help = false
		playAtRandom(t, stage, 600, func(w *world) {
			for _, ball := range w.Balls {
				if ball.At.Y < w.BlockBox(14).Max.Y || w.count(BlockHit) > 0 {
					t.Fatalf("ball behind the steel: %+v", ball)
				}
			}
		})
	})
}

func TestNoBallPassesThroughAPaddle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage := pair()
		stage.Speed = anySpeed(t)
		w := newWorld(stage)
		target := physics.V(w.Paddles[Blue].X+rapid.Float64Range(-40, 40).Draw(t, "offset"), PaddleTop-w.radius)
		heading := physics.Heading(rapid.Float64Range(0.6, math.Pi-0.6).Draw(t, "angle"))
		distance := rapid.Float64Range(1, 150).Draw(t, "distance")
		w.throw(Red, target.Sub(heading.Scale(distance)), heading)
		w.run(int(distance/stage.Speed) + 1)
		require.NotEmpty(t, w.events)
		require.Equal(t, BallPainted, w.events[0].Kind)
	})
}

// throwIntoGaps starts balls in empty cells, some of which are cages.
func (w *world) throwIntoGaps(most int) {
	for id := range w.stage.Cells {
		if w.Blocks[id].Kind == Empty && len(w.Balls) < most {
			w.throw(Red, w.BlockBox(id).Centre(), aim(0.5))
		}
	}
}

// noteBusyBalls stamps the clock on each ball that reached the paddles' row or did damage in this tick.
func (w *world) noteBusyBalls(lastBusy map[int32]int) {
	rowY := PaddleTop - w.radius - skin
	for _, ball := range w.Balls {
		busy := slices.ContainsFunc(w.events, func(event entities.Event) bool {
			if event.Kind == BlockHit || event.Kind == BlockBroken {
				return touches(w.BlockBox(int(event.ID)), ball.Last, w.radius+w.Speed())
			}
			return event.Kind == BouncedY && event.ID == ball.ID && event.At.Y >= rowY
		})
		if _, seen := lastBusy[ball.ID]; !seen || busy || ball.At.Y >= rowY {
			lastBusy[ball.ID] = w.Clock
		}
	}
}

func TestNoBallIdlesForThirtySeconds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage := anyStage(t)
		stage.Speed, stage.Balls, stage.Floor, stage.Strength = min(stage.Speed, 100), 2, true, 100
		lastBusy := map[int32]int{}
		playAtRandom(t, stage, 45*Second, func(w *world) {
			if w.Clock == 1 {
				w.throwIntoGaps(10)
			}
			w.noteBusyBalls(lastBusy)
			for _, ball := range w.Balls {
				if w.Clock-lastBusy[ball.ID] >= 30*Second {
					t.Fatalf("idle ball: %+v", ball)
				}
			}
		})
	})
}

func TestCagedBallReturnsToItsPaddle(t *testing.T) {
	cells := slices.Repeat([]Cell{wall(Steel)}, 9)
	cells[0], cells[4] = plain(Red, 4), Cell{}
	w := newWorld(stageOf(3, cells...))
	ball := w.throw(Blue, w.BlockBox(4).Centre(), physics.V(1, 1))
	w.run(recallAfter + 1)
	assert.InDelta(t, w.Paddles[Blue].X, ball.At.X, PaddleWidth/2)
	assert.InDelta(t, PaddleTop-w.radius, ball.At.Y, 0.01)
}

func TestNoPathIsNearlyLevelOrUpright(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, anyStage(t), 600, func(w *world) {
			for _, ball := range w.Balls {
				if h := ball.Heading; math.Abs(h.Y) < leastClimb-skin || math.Abs(h.X) < leastDrift-skin || math.Abs(h.Len()-1) > skin {
					t.Fatalf("heading %v", h)
				}
			}
		})
	})
}

func TestSideHitsMirrorOneAxis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage := stageOf(1, plain(Blue, 4))
		stage.Top, stage.Speed = 250, rapid.Float64Range(1, 150).Draw(t, "speed")
		w := newWorld(stage)
		box := w.BlockBox(0)
		normal := rapid.SampledFrom([]physics.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}).Draw(t, "side")
		along := rapid.Float64Range(-12, 12).Draw(t, "along")
		touch := box.Nearest(box.Centre().Add(normal.Scale(100))).Add(normal.Perp().Scale(along)).Add(normal.Scale(w.radius))
		slant := rapid.Float64Range(0.3, 1.2).Draw(t, "slant") * rapid.SampledFrom([]float64{-1, 1}).Draw(t, "sign")
		heading := normal.Scale(-1).Turn(physics.Heading(slant))
		ball := w.throw(Red, touch.Sub(heading.Scale(stage.Speed/2)), heading)
		w.run(1)
		require.InDelta(t, 0, ball.Heading.Sub(heading.Reflect(normal)).Len(), 1e-9)
		require.Equal(t, normal.X != 0, w.count(BouncedX) == 1)
		require.Equal(t, normal.Y != 0, w.count(BouncedY) == 1)
	})
}

func TestCornerHitsMirrorAboutTheCorner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage := stageOf(1, plain(Blue, 4))
		stage.Top, stage.Speed = 250, rapid.Float64Range(1, 150).Draw(t, "speed")
		w := newWorld(stage)
		corner := rapid.IntRange(0, 3).Draw(t, "corner")
		normal := physics.Heading(math.Pi*(1+float64(corner)/2) + rapid.Float64Range(0.05, 1.52).Draw(t, "normal"))
		heading := normal.Scale(-1).Turn(physics.Heading(rapid.Float64Range(-1.2, 1.2).Draw(t, "slant")))
		touch := w.BlockBox(0).Corners()[corner].Add(normal.Scale(w.radius))
		ball := w.throw(Red, touch.Sub(heading.Scale(stage.Speed/2)), heading)
		w.run(1)
		require.Positive(t, ball.Heading.Dot(normal))
		if want := heading.Reflect(normal); math.Abs(want.Y) > leastClimb && math.Abs(want.X) > leastDrift {
			require.InDelta(t, 0, ball.Heading.Sub(want).Len(), 1e-6)
		}
	})
}
