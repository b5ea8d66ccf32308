package drones

// program is a tree laid flat. Each leaf says where to go when it ends, so a
// drone resumes at its running leaf and never walks down from the root.
type program struct {
	steps []step // by node number, and then the restart
	start uint8
}

type step struct {
	op                   Op
	onSuccess, onFailure jump
	// A repeat goes back to body, and counts its turns in one of the drone's loops.
	body, loop, turns uint8

	least, most int32 // radii; a most of 0 stands for the drone's sight
	ticks       uint16
	percent     int32
}

// jump leads to a leaf, or to a repeat along with how its body ended.
type jump struct {
	to     uint8
	failed bool
}

func compile(root *Node) program {
	size := root.Size()
	p := program{steps: make([]step, size+1), start: firstLeaf(root, 0)}
	restart := jump{to: uint8(size)}
	p.steps[size] = step{op: Repeat, body: p.start}
	p.link(root, 0, restart, restart, 0)
	return p
}

func firstLeaf(node *Node, number uint8) uint8 {
	for ; node.Op.IsBranch(); node = &node.Children[0] {
		number++
	}
	return number
}

// link fills in the steps of a node, which sits inside so many counted repeats.
func (p *program) link(node *Node, number uint8, onSuccess, onFailure jump, loops uint8) {
	s := &p.steps[number]
	*s = step{op: node.Op, onSuccess: onSuccess, onFailure: onFailure}
	s.setArgs(node.Args)
	switch node.Op {
	case Not:
		onSuccess, onFailure = onFailure, onSuccess
	case Repeat:
		s.body = firstLeaf(node, number)
		onSuccess, onFailure = jump{to: number}, jump{to: number, failed: true}
		if s.turns > 0 {
			s.loop = loops
			loops++
		}
	}
	number++
	for i := range node.Children {
		child := &node.Children[i]
		sibling := number + uint8(child.Size())
		switch {
		case i == len(node.Children)-1:
			p.link(child, number, onSuccess, onFailure, loops)
		case node.Op == Selector:
			p.link(child, number, onSuccess, jump{to: firstLeaf(&node.Children[i+1], sibling)}, loops)
		default:
			p.link(child, number, jump{to: firstLeaf(&node.Children[i+1], sibling)}, onFailure, loops)
		}
		number = sibling
	}
}

func (s *step) setArgs(args []float64) {
	if len(args) == 0 {
		return
	}
	switch s.op {
	case Repeat:
		s.turns = uint8(args[0])
	case Closest, Furthest:
		s.least, s.most = fixed(args[0]), max(fixed(args[1]), 1)
	case EnemyWithin:
		s.most = max(fixed(args[0]), 1)
	case HealthBelow, Chance:
		s.percent = int32(args[0])
	case Retreat, Wait:
		s.ticks = ticks(args[0])
	}
}
