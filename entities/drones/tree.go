package drones

// The limits of a tree.
const (
	MaxNodes = 200
	// MaxLoops is how deep repeats with a count may nest.
	MaxLoops = 3
)

// Tree is a named behaviour tree. When its root ends, it starts again.
type Tree struct {
	Name string
	Root Node
}

// Node is a branch, which has children, or a condition or action, which has none.
type Node struct {
	Op       Op
	Args     []float64
	Children []Node
	// Note is the comment beside it in its file.
	Note string
}

// Op is what a node does; docs/drones.md describes each.
type Op uint8

// Branches, then conditions, then actions.
const (
	Sequence Op = iota
	Selector
	Repeat
	Not

	HasTarget
	InRange
	Loaded
	Attacking
	Defending
	FocusTime
	IsSniper
	HealthBelow
	EnemyWithin
	Chance

	Closest
	Furthest
	Focus
	Approach
	Fire
	FireAtWill
	March
	Retreat
	GoHome
	Wait

	Ops = iota
)

// String returns the word for op in a scenario file.
func (op Op) String() string {
	return [Ops]string{
		"sequence", "selector", "repeat", "not",
		"has-target", "in-range", "loaded", "attacking", "defending", "focus-time", "is-sniper",
		"health-below", "enemy-within", "chance",
		"closest", "furthest", "focus", "approach", "fire", "fire-at-will", "march", "retreat", "go-home", "wait",
	}[op]
}

// IsBranch reports whether op takes children.
func (op Op) IsBranch() bool { return op <= Not }

// IsAction tells an action from a branch or a condition.
func (op Op) IsAction() bool { return op >= Closest }

// Size returns the number of nodes from n down. Nodes are numbered in the order
// that a file lists them, from 0 at the root.
func (n *Node) Size() int {
	size := 1
	for i := range n.Children {
		size += n.Children[i].Size()
	}
	return size
}
