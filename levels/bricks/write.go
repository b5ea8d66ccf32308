package bricks

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"quintet/entities/arkanoid"
)

// Write returns a set in our format, from which Read gives the same set back.
// Settings at their defaults are left out.
func Write(set *arkanoid.Set) ([]byte, error) {
	var file bytes.Buffer
	writeNotes(&file, set.Notes)
	fmt.Fprintf(&file, "format: bricks %d\ntitle: %s\nlives: %d\n", formatVersion, oneLine(set.Title), set.Lives)
	for i := range set.Stages {
		if err := writeStage(&file, &set.Stages[i]); err != nil {
			return nil, fmt.Errorf("stage %d: %w", i+1, err)
		}
	}
	return file.Bytes(), nil
}

func writeStage(file *bytes.Buffer, stage *arkanoid.Stage) error {
	fmt.Fprintf(file, "\nstage: %s\n", oneLine(stage.Title))
	writeNotes(file, stage.Notes)
	plain := arkanoid.NewStage()
	defaults := Settings(&plain)
	for i, setting := range Settings(stage) {
		if value := setting.Get(); value != defaults[i].Get() {
			fmt.Fprintf(file, "%s: %s\n", setting.Key, oneLine(value))
		}
	}
	file.WriteString("blocks:\n")
	for row := range slices.Chunk(stage.Cells, max(stage.Columns, 1)) {
		var line strings.Builder
		for _, cell := range row {
			word, err := formatCell(cell)
			if err != nil {
				return err
			}
			fmt.Fprintf(&line, "%-4s", word)
		}
		fmt.Fprintf(file, "  %s\n", strings.TrimSpace(line.String()))
	}
	return nil
}

func writeNotes(file *bytes.Buffer, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(file, strings.TrimSpace(commentMark+" "+oneLine(note)))
	}
}

// oneLine keeps a user's text from becoming a line of its own.
func oneLine(text string) string { return strings.NewReplacer("\n", " ", "\r", " ").Replace(text) }
