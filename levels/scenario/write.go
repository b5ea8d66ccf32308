package scenario

import (
	"bytes"
	"fmt"
	"strings"

	"quintet/entities/drones"
	"quintet/physics"
)

// Write returns the text of a scenario, comments included. It checks nothing;
// Read says what is wrong with the result.
func Write(file *File) []byte {
	w := writer{notes: file.Notes}
	w.statement("scenario", fmt.Sprint("scenario ", Version))
	w.statement("title", strings.Join(strings.Fields("title "+file.Title), " "))
	for _, s := range battleSettings(&file.Scenario) {
		w.statement(s.name, s.String())
	}
	w.WriteByte('\n')
	for kind, name := range modelNames() {
		w.statement(name, name+joined(modelSettings(&file.Models[kind])))
	}
	w.WriteByte('\n')
	for team, army := range file.Armies {
		name, camp := "team "+drones.Team(team).String(), rectangleOf(army.Camp)
		w.statement(name, name+joined(armySettings(&army, &camp))+"  tree "+army.Tree)
	}
	w.WriteByte('\n')
	for _, obstacle := range file.Obstacles {
		w.obstacle(obstacle)
	}
	for _, tree := range file.Trees {
		w.WriteByte('\n')
		w.statement("tree "+tree.Name, "tree "+tree.Name+" {")
		w.node(tree.Root, "  ")
		w.WriteString("}\n")
	}
	w.comment(file.Notes[""], "")
	return w.Bytes()
}

// Label returns a node as a file gives it, without its children.
func Label(node *drones.Node) string {
	words := []string{node.Op.String()}
	for _, arg := range node.Args {
		words = append(words, format(arg))
	}
	return strings.Join(words, " ")
}

type writer struct {
	bytes.Buffer
	notes map[string]string
}

func (w *writer) statement(name, text string) {
	w.comment(w.notes[name], "")
	w.WriteString(text + "\n")
}

func (w *writer) comment(note, indent string) {
	for line := range strings.Lines(note) {
		w.WriteString(indent + strings.TrimSpace("# "+line) + "\n")
	}
}

func (w *writer) obstacle(obstacle drones.Obstacle) {
	w.comment(obstacle.Note, "")
	point := func(p physics.Vec) string { return " " + format(p.X) + " " + format(p.Y) }
	if obstacle.Rock {
		w.WriteString("rock")
	} else {
		w.WriteString("wood")
	}
	if len(obstacle.Corners) == 0 {
		w.WriteString(point(obstacle.Centre) + " " + format(obstacle.Radius))
	}
	for _, corner := range obstacle.Corners {
		w.WriteString(" " + point(corner))
	}
	w.WriteByte('\n')
}

func (w *writer) node(node drones.Node, indent string) {
	w.comment(node.Note, indent)
	if !node.Op.IsBranch() {
		w.WriteString(indent + Label(&node) + "\n")
		return
	}
	w.WriteString(indent + Label(&node) + " {\n")
	for _, child := range node.Children {
		w.node(child, indent+"  ")
	}
	w.WriteString(indent + "}\n")
}

func joined(settings []setting) (text string) {
	for _, s := range settings {
		text += "  " + s.String()
	}
	return text
}
