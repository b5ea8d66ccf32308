package scenario

import (
	"slices"

	"quintet/entities/drones"
	"quintet/levels"
)

// stockTrees returns the trees that any scenario can name without defining them.
func stockTrees() []drones.Tree {
	r, err := parse(levels.Embedded(builtin, ".txt", "trees")[0])
	if err != nil {
		panic(err) // The file is embedded, so this is a bug.
	}
	return r.Trees
}

// withStock returns a file's own trees and the stock ones that they do not replace.
func withStock(own []drones.Tree) []drones.Tree {
	trees, names := slices.Clone(own), treeNames(own)
	for _, tree := range stockTrees() {
		if !slices.Contains(names, tree.Name) {
			trees = append(trees, tree)
		}
	}
	return trees
}

// TreeNames returns those that the teams of a file can choose from.
func (f *File) TreeNames() []string { return treeNames(withStock(f.Trees)) }

func treeNames(trees []drones.Tree) []string {
	names := make([]string, len(trees))
	for i, tree := range trees {
		names[i] = tree.Name
	}
	return names
}
