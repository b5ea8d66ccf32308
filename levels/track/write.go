package track

import (
	"bytes"

	"quintet/entities/race/circuit"
)

// Write returns tracks as a file that Read turns into the same tracks.
func Write(tracks ...*circuit.Track) []byte {
	var file bytes.Buffer
	for i, track := range tracks {
		if title := tidyTitle(track.Title); title != "" {
			file.WriteString("-- " + title + " --\n")
		} else if i > 0 {
			file.WriteString("$\n")
		}
		for at, cell := range track.All() {
			file.WriteRune(Symbol(cell))
			if at.X == track.Cols-1 {
				file.WriteByte('\n')
			}
		}
	}
	return file.Bytes()
}
