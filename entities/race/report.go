package race

import "encoding/json"

// Report gives each car's totals for a line of statistics.
func (s *State) Report() (json.RawMessage, error) {
	type line struct {
		Finished bool `json:"finished"`
		Cost     int  `json:"cost"`
		Moves    int  `json:"moves"`
		Crashes  int  `json:"crashes"`
	}
	lines := make([]line, len(s.Cars))
	for i, car := range s.Cars {
		lines[i] = line{car.Status == Finished, car.Cost(), car.Moves, car.Crashes}
	}
	return json.Marshal(map[string][]line{"cars": lines})
}
