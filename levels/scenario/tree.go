package scenario

import (
	"strings"
	"unicode"

	"quintet/entities/drones"
)

// tree reads "tree NAME { ... }". Several nodes at the top make a sequence.
func (r *reader) tree() error {
	name, line := r.take(), r.Line
	if name == "" || len(name) > maxName || strings.ContainsFunc(name, notInName) {
		return r.Fault("a tree needs a name of at most %d letters, digits and hyphens", maxName)
	}
	if len(r.Trees) == MaxTrees {
		return r.Fault("a scenario has at most %d trees", MaxTrees)
	}
	if err := r.once("tree " + name); err != nil {
		return err
	}
	t := treeReader{scanner: &r.scanner, nodes: 1}
	nodes, err := t.block("tree "+name, line, 0)
	if err != nil {
		return err
	}
	root := drones.Node{Op: drones.Sequence, Children: nodes}
	if len(nodes) == 1 {
		root = nodes[0]
	}
	r.Trees = append(r.Trees, drones.Tree{Name: name, Root: root})
	return nil
}

func notInName(c rune) bool {
	return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '-' && c != '_'
}

type treeReader struct {
	*scanner
	nodes int
}

// block reads the children of what began on a line, inside so many counted repeats.
func (t *treeReader) block(what string, line, loops int) ([]drones.Node, error) {
	if t.peekOnwards() != "{" {
		return nil, t.FaultAt(line, "%s needs its nodes between { and }", what)
	}
	t.take()
	var children []drones.Node
	for t.peekOnwards() != "}" {
		if word := t.peek(); word == "" || word == "tree" {
			return nil, t.FaultAt(line, "the { of %s is never closed", what)
		}
		child, err := t.node(loops)
		if err != nil {
			return nil, err
		}
		children = append(children, child)
	}
	t.take()
	if len(children) == 0 {
		return nil, t.FaultAt(line, "%s is empty", what)
	}
	return children, nil
}

func (t *treeReader) node(loops int) (node drones.Node, err error) {
	word, line := t.take(), t.Line
	if t.nodes++; t.nodes > drones.MaxNodes {
		return node, t.Fault("a tree has fewer than %d nodes", drones.MaxNodes)
	}
	if node.Op, err = t.op(word); err != nil {
		return node, err
	}
	node.Note = t.note()
	if node.Args, err = t.args(node.Op); err != nil {
		return node, err
	}
	if !node.Op.IsBranch() {
		if t.peek() == "{" {
			return node, t.Fault("%s takes no children; only sequence, selector, repeat and not do", word)
		}
		return node, nil
	}
	if loops += len(node.Args); loops > drones.MaxLoops {
		return node, t.Fault("repeats with a count nest at most %d deep", drones.MaxLoops)
	}
	node.Children, err = t.block(word, line, loops)
	return node, err
}

func (t *treeReader) op(word string) (drones.Op, error) {
	known := make([]string, 0, drones.Ops)
	for op := range drones.Op(drones.Ops) {
		if op.String() == word {
			return op, nil
		}
		known = append(known, op.String())
	}
	return 0, t.Fault("no node %q: choose from %s", clip(word), strings.Join(known, ", "))
}

func (t *treeReader) args(op drones.Op) ([]float64, error) {
	var args [2]float64
	var count int
	numbers, optional := arguments(op, &args, &count)
	if optional && !t.atNumber() {
		return nil, nil
	}
	if err := t.numbers(op.String(), numbers...); err != nil {
		return nil, err
	}
	switch {
	case t.atNumber():
		return nil, t.Fault("%s is one number too many for %s", clip(t.peek()), op)
	case len(numbers) == 2 && args[0] > args[1]:
		return nil, t.Fault("%s: the least radius, %s, comes before the greatest", op, format(args[1]))
	case numbers[0].whole != nil:
		args[0] = float64(count)
	}
	return args[:len(numbers)], nil
}

func (t *treeReader) atNumber() bool { return strings.IndexAny(t.peek(), "0123456789.+-") == 0 }
