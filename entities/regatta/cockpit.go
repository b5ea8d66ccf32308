package regatta

import (
	"context"
	"slices"

	"quintet/entities"
)

// Cockpit commands a ship from inside this program. Like an outside one, it
// gets the two messages and nothing else.
type Cockpit interface {
	InitGame(message InitGame)
	NextRound(message NextRound) []Action
}

// NewBot seats one of our captains.
func (s *State) NewBot(seat entities.Seat, strength entities.Who) entities.Bot {
	return NewBot(seat, s.hire(strength))
}

// NewBot returns the bot that passes a seat's messages to a cockpit.
func NewBot(seat entities.Seat, cockpit Cockpit) entities.Bot {
	return &messenger{seat: seat, cockpit: cockpit}
}

type messenger struct {
	seat    entities.Seat
	cockpit Cockpit

	// What the cockpit believes, if it has been obeyed since its InitGame.
	round   int
	sailors []Sailor

	briefing *InitGame
	view     NextRound
}

func (m *messenger) Look(state entities.State) entities.Effort {
	s, ok := state.(*State)
	if !ok || !s.Sailing().Has(m.seat) {
		return entities.Idle
	}
	// A cockpit counts checkpoints and follows its sailors by itself, so it is
	// briefed again if a round has gone by without it or with other orders.
	if m.sailors == nil || m.round != s.Round || !slices.Equal(m.sailors, s.Vessels[m.seat].Sailors) {
		briefing := s.InitGame(m.seat)
		m.briefing, m.sailors = &briefing, append([]Sailor{}, briefing.Sailors...)
	}
	m.round, m.view = s.Round+1, s.NextRound(m.seat)
	return entities.Slow
}

func (m *messenger) Think(context.Context) entities.Input {
	if m.briefing != nil {
		m.cockpit.InitGame(*m.briefing)
		m.briefing = nil
	}
	actions := m.cockpit.NextRound(m.view)
	FollowMoves(m.sailors, actions)
	return entities.Input{Command: Orders(actions)}
}

// FollowMoves puts sailors where a round's actions, if legal, leave them.
func FollowMoves(sailors []Sailor, actions []Action) {
	for _, action := range actions {
		for i := range sailors {
			if action.Type == Move && sailors[i].ID == int(action.Sailor) {
				sailors[i].X += int(action.DX)
				sailors[i].Y += int(action.DY)
			}
		}
	}
}
