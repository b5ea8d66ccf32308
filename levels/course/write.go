package course

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"quintet/entities/regatta"
)

// Write returns a course in the official format, with each checkpoint, fitting,
// start, reef and stream on a line of its own. Unknown keys are kept, except
// those inside a list's items or the deck. It fails only on a number that is not
// finite; Read says whether the course is sound.
func Write(c *regatta.Course) ([]byte, error) {
	type place struct {
		Type regatta.FittingType `json:"type"`
		regatta.Cell
	}
	places := make([]place, len(c.Ship.Fittings))
	for i, fitting := range c.Ship.Fittings {
		places[i] = place{fitting.Type, fitting.Cell}
	}

	w := writer{course: c}
	w.WriteString("{\n")
	if c.Title != "" {
		fmt.Fprintf(&w, "  \"title\": %s,\n", line(&w, c.Title))
	}
	fmt.Fprintf(&w, "  \"goal\": {\"mode\": %s", line(&w, c.Goal.Mode))
	if c.Goal.Mode == regatta.Regatta {
		fmt.Fprintf(&w, ", \"checkpoints\": %s", lines(&w, c.Goal.Checkpoints))
	}
	fmt.Fprintf(&w, "%s},\n  \"ship\": {\"name\": %s, \"life\": %d, \"deck\": %s, \"entities\": %s%s},\n",
		w.unknown("goal"), line(&w, c.Ship.Name), c.Ship.Life, line(&w, c.Ship.Deck), lines(&w, places), w.unknown("ship"))
	fmt.Fprintf(&w, "  \"startingPositions\": %s,\n  \"wind\": %s%s},\n  \"seaEntities\": %s,\n",
		lines(&w, c.Starts), strings.TrimSuffix(line(&w, c.Wind), "}"), w.unknown("wind"), lines(&w, c.Entities))
	fmt.Fprintf(&w, "  \"maxRound\": %d,\n  \"minumumCrewSize\": %d,\n  \"maximumCrewSize\": %d%s\n}\n",
		c.MaxRound, c.MinCrew, c.MaxCrew, w.unknown(""))
	return w.Bytes(), w.err
}

type writer struct {
	bytes.Buffer
	course *regatta.Course
	err    error
}

// unknown returns an object's unknown keys, each after a comma. A battle's
// checkpoints are among them, and give way if it has become a regatta.
func (w *writer) unknown(object string) string {
	var text strings.Builder
	for _, key := range w.course.Unknown {
		replaced := object == "goal" && w.course.Goal.Mode == regatta.Regatta && strings.EqualFold(key.Key, "checkpoints")
		if key.Object == object && !replaced {
			fmt.Fprintf(&text, ", %s: %s", line(w, key.Key), key.Value)
		}
	}
	return text.String()
}

func line[T any](w *writer, value T) string {
	text, err := json.Marshal(value)
	if w.err == nil {
		w.err = err
	}
	return string(text)
}

func lines[T any](w *writer, items []T) string {
	if len(items) == 0 {
		return "[]"
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = line(w, item)
	}
	return "[\n    " + strings.Join(texts, ",\n    ") + "\n  ]"
}
