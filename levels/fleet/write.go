package fleet

import (
	"fmt"
	"strings"
)

// Write returns the text of a fleet file, which Read gives back unchanged.
func Write(file File) []byte {
	title := strings.NewReplacer("#", "", "\n", " ", "\r", " ").Replace(file.Title)
	text := fmt.Appendf(nil, "title: %s\n", title)
	if file.Fleet == nil {
		return text
	}
	text = append(text, '\n')
	for _, vessel := range file.Fleet {
		direction := across
		if vessel.Down {
			direction = down
		}
		text = fmt.Appendf(text, "%-18s %-4s %-7s %s\n", vessel.Kind, vessel.Corner, direction, vessel.Layer)
	}
	return text
}
