package arkanoid

import "encoding/json"

// Combo is a run of damaging hits, each soon after the last.
type Combo struct {
	Hits int
	Left int // ticks until it lapses
}

// Multiplier returns what a hit's points are multiplied by.
func (c Combo) Multiplier() int { return min(1+c.Hits/ComboStep, maxMultiplier) }

// Combo returns the run that a colour's hits count towards.
func (s *State) Combo(colour Colour) *Combo {
	if s.Versus {
		return &s.Combos[colour]
	}
	return &s.Combos[0]
}

// Score returns the shared score of a co-op match.
func (s *State) Score() int { return s.Scores[Red] + s.Scores[Blue] }

func (s *State) scoreHit(colour Colour, points int) {
	combo := s.Combo(colour)
	combo.Hits, combo.Left = combo.Hits+1, ComboWindow
	s.Scores[colour] += points * combo.Multiplier()
}

func (s *State) coolCombos() {
	for i := range s.Combos {
		combo := &s.Combos[i]
		if combo.Left--; combo.Left <= 0 {
			*combo = Combo{}
		}
	}
}

// Report gives a line of statistics the scores and how far the players got.
func (s *State) Report() (json.RawMessage, error) {
	return json.Marshal(struct {
		Stage int `json:"stage"`
		Lives int `json:"lives"`
		Balls int `json:"balls"`
		Score int `json:"score"`
		Red   int `json:"red_score"`
		Blue  int `json:"blue_score"`
	}{s.StageIndex + 1, s.Lives, len(s.Balls), s.Score(), s.Scores[Red], s.Scores[Blue]})
}
