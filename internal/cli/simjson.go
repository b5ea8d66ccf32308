package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"quintet/entities"
)

// resultLine has the members that every game's line of JSON starts with.
type resultLine struct {
	Seed   uint64  `json:"seed"`
	Ticks  int     `json:"ticks"`
	Over   bool    `json:"over"`
	Winner *string `json:"winner"`
	// Checksum is text because many readers round 64-bit numbers.
	Checksum string `json:"checksum"`
}

func jsonHook(out io.Writer) hook {
	return hook{collect: func(r *run) error {
		line, err := resultJSON(r.Match)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "%s\n", line)
		return err
	}}
}

func resultJSON(match *entities.Match) ([]byte, error) {
	outcome := match.State.Outcome()
	result := resultLine{Seed: match.Setup.Seed, Ticks: match.Tick(), Over: outcome.Over, Checksum: checksumText(match.Checksum())}
	if outcome.Winner != "" {
		result.Winner = &outcome.Winner
	}
	line, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	figures, err := figuresOf(match)
	if err != nil || len(figures) == 0 {
		return line, err
	}
	rest, err := json.Marshal(figures)
	if err != nil {
		return nil, err
	}
	return slices.Concat(line[:len(line)-1], []byte(","), rest[1:]), nil
}

// figuresOf returns the members of a game's own report that resultLine lacks.
func figuresOf(match *entities.Match) (map[string]json.RawMessage, error) {
	reporter, ok := match.State.(entities.Reporter)
	if !ok {
		return nil, nil
	}
	report, err := reporter.Report()
	if err != nil {
		return nil, err
	}
	var figures map[string]json.RawMessage
	err = json.Unmarshal(report, &figures)
	maps.DeleteFunc(figures, func(name string, _ json.RawMessage) bool {
		return slices.Contains([]string{"seed", "ticks", "over", "winner", "checksum"}, name)
	})
	return figures, err
}

func checksumText(checksum uint64) string { return fmt.Sprintf("%016x", checksum) }
