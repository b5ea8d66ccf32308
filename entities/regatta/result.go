package regatta

import (
	"encoding/json"

	"quintet/entities"
)

func (s *State) removeSunk(events *entities.Events) {
	for seat := range s.Sailing().All() {
		if s.Vessels[seat].Life == 0 {
			s.end(seat, Sunk, events)
		}
	}
}

// passCheckpoints counts at most one a round for each ship.
func (s *State) passCheckpoints(events *entities.Events) {
	if s.Course.Goal.Mode != Regatta {
		return
	}
	for seat := range s.Sailing().All() {
		v := &s.Vessels[seat]
		if !s.fleet[seat].HullAt(v.Position).Touches(s.checkpoints[v.Passed]) {
			continue
		}
		events.Emit(entities.Event{Kind: Passed, Seat: seat, ID: int32(v.Passed), At: v.Position.Point()})
		if v.Passed++; v.Passed == len(s.checkpoints) {
			s.end(seat, Finished, events)
		}
	}
}

func (s *State) endIfDue(events *entities.Events) {
	outcome, due := NotFinished, s.Round >= s.Course.MaxRound
	if s.Course.Goal.Mode == Battle {
		outcome, due = Finished, due || s.Sailing().Count() <= 1
	}
	if due {
		for seat := range s.Sailing().All() {
			s.end(seat, outcome, events)
		}
	}
}

func (s *State) end(seat entities.Seat, outcome Outcome, events *entities.Events) {
	v := &s.Vessels[seat]
	v.Outcome = outcome
	events.Emit(entities.Event{Kind: Ended, Seat: seat, Value: int32(outcome), At: v.Position.Point(), Note: v.Reason})
}

// Score is 0 unless the ship finished. Then it is the rounds to spare plus one
// or, in a battle, the damage dealt.
func (s *State) Score(seat entities.Seat) int {
	v := &s.Vessels[seat]
	switch {
	case v.Outcome != Finished:
		return 0
	case s.Course.Goal.Mode == Battle:
		return v.Dealt
	}
	return s.Course.MaxRound + 1 - v.Rounds
}

// Outcome gives the win to the finishers with the best score. A tie names nobody.
func (s *State) Outcome() entities.Outcome {
	if s.Sailing() != 0 {
		return entities.Outcome{}
	}
	outcome, best := entities.Outcome{Over: true}, -1
	for i := range s.Vessels {
		seat := entities.Seat(i)
		switch score := s.Score(seat); {
		case s.Vessels[i].Outcome != Finished:
		case score > best:
			best, outcome.Winners, outcome.Winner = score, entities.SeatsOf(seat), s.Vessels[i].Name
		case score == best:
			outcome.Winners, outcome.Winner = outcome.Winners|entities.SeatsOf(seat), ""
		}
	}
	return outcome
}

// Standing is one ship's line of the results.
type Standing struct {
	Name        string `json:"name"`
	Rounds      int    `json:"rounds"`
	Outcome     string `json:"outcome"`
	Score       int    `json:"score"`
	Checkpoints int    `json:"checkpoints"`
	Life        int    `json:"life"`
	Damage      int    `json:"damage"` // dealt
	Reason      string `json:"reason,omitempty"`
}

// Standings returns the results so far, by seat.
func (s *State) Standings() []Standing {
	standings := make([]Standing, len(s.Vessels))
	for i := range s.Vessels {
		v := &s.Vessels[i]
		standings[i] = Standing{v.Name, v.Rounds, v.Outcome.String(), s.Score(entities.Seat(i)), v.Passed, v.Life, v.Dealt, v.Reason}
	}
	return standings
}

// Report gives the standings as the list "ships".
func (s *State) Report() (json.RawMessage, error) {
	return json.Marshal(struct {
		Ships []Standing `json:"ships"`
	}{s.Standings()})
}
