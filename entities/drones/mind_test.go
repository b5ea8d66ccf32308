package drones

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"quintet/physics"
)

// walker is the textbook way to run a tree of waits and conditions. It lists
// the node that is running in each tick.
type walker struct{ running []uint8 }

func (w *walker) walk(node Node, number uint8) bool {
	children := func(stopOn bool) bool {
		next := number + 1
		for _, child := range node.Children {
			if w.walk(child, next) == stopOn {
				return stopOn
			}
			next += uint8(child.Size())
		}
		return !stopOn
	}
	switch node.Op {
	case Sequence:
		return children(false)
	case Selector:
		return children(true)
	case Not:
		return !children(false)
	case Repeat:
		for range int(node.Args[0]) {
			if !children(false) {
				return false
			}
		}
	case Wait:
		for range ticks(node.Args[0]) {
			w.running = append(w.running, number)
		}
	}
	return node.Op != IsSniper
}

func anyNode(t *rapid.T, depth int) Node {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		return rapid.SampledFrom([]Node{leaf(Wait, 0.05), leaf(Wait, 0.1), leaf(Loaded), leaf(IsSniper)}).Draw(t, "node")
	}
	node := Node{Op: rapid.SampledFrom([]Op{Sequence, Selector, Repeat, Not}).Draw(t, "op")}
	if node.Op == Repeat {
		node.Args = []float64{float64(rapid.IntRange(1, 3).Draw(t, "count"))}
	}
	for range rapid.IntRange(1, 3).Draw(t, "children") {
		node.Children = append(node.Children, anyNode(t, depth-1))
	}
	return node
}

func TestAFlatTreeRunsTheSameLeavesAsWalkingIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := branch(Sequence, leaf(Wait, 0.05), anyNode(t, MaxLoops))
		var w walker
		w.walk(tree, 0)
		w.walk(tree, 0)
		b := staged(meadow(tree), post{Red, 50, 50}, post{Green, 150, 50})
		var running []uint8
		for len(running) < len(w.running) && b.Tick < 5000 {
			if b.run(1); b.drone(0).running {
				running = append(running, b.drone(0).Node)
			}
		}
		assert.Equal(t, w.running, running)
	})
}

func TestATreeThatNeverActsCannotHoldUpATick(t *testing.T) {
	b := staged(meadow(branch(Repeat, times(255, times(255, leaf(Loaded))))), post{Red, 50, 50}, post{Green, 150, 50})
	b.run(1)
	assert.Equal(t, [MaxLoops]uint8{0, 2}, b.drone(0).loops)
}

func TestConditions(t *testing.T) {
	for _, c := range []struct {
		condition Node
		want      bool
	}{
		{leaf(HasTarget), false}, {branch(Sequence, leaf(Closest), leaf(HasTarget)), true},
		{branch(Sequence, leaf(Closest), leaf(InRange)), false},
		{leaf(Attacking), true}, {leaf(Defending), false}, {leaf(FocusTime), false},
		{leaf(HealthBelow, 40), false}, {leaf(HealthBelow, 41), true},
		{leaf(EnemyWithin, 19), false}, {leaf(EnemyWithin, 20), true},
		{leaf(Chance, 0), false}, {leaf(Chance, 100), true},
	} {
		b := staged(meadow(branch(Sequence, c.condition, leaf(Wait, 1))), post{Red, 50, 50}, post{Green, 70, 50})
		b.drone(0).Health = 20
		b.run(1)
		assert.Equal(t, c.want, b.drone(0).running, "%v", c.condition)
	}
}

func TestWaysOfMoving(t *testing.T) {
	for _, c := range []struct {
		action Node
		want   physics.Vec
	}{{leaf(March), physics.V(120, 25)}, {leaf(Retreat, 1), physics.V(80, 25)}, {leaf(GoHome), physics.V(80, 25)}} {
		b := staged(meadow(c.action), post{Red, 100, 25}, post{Green, 190, 25})
		b.run(2 * TicksPerSecond)
		assert.Less(t, b.drone(0).At.Vec().Sub(c.want).Len(), 1.5, c.action.Op)
		assert.EqualValues(t, None, b.targetOf(0))
	}
}

func TestFireAtWillKeepsTheTarget(t *testing.T) {
	b := staged(meadow(branch(Sequence, leaf(Furthest), leaf(FireAtWill))), post{Red, 50, 50}, post{Green, 60, 50}, post{Green, 160, 50})
	b.run(TicksPerSecond)
	assert.EqualValues(t, 40, b.drone(1).Health)
	assert.EqualValues(t, 2, b.targetOf(0))
}
