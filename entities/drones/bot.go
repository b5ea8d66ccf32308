package drones

import (
	"context"

	"quintet/entities"
)

// commander is a bot. It decides once a second, so that even a swarm's
// purchases take only a few bytes of a room's traffic.
type commander struct {
	team     Team
	strength entities.Who
	command  Command
}

// easyPeriod is the seconds between an easy bot's decisions.
const easyPeriod = 8

// NewBot returns a commander for a team.
func (b *Battle) NewBot(seat entities.Seat, strength entities.Who) entities.Bot {
	return &commander{team: Team(seat), strength: strength}
}

// Look gives each squad its order and then spends the gold, on three ticks in a row.
func (c *commander) Look(state entities.State) entities.Effort {
	b, ok := state.(*Battle)
	if !ok || b.Sides[c.team].Alive() == 0 {
		return entities.Idle
	}
	period := TicksPerSecond
	if c.strength == entities.Easy {
		period *= easyPeriod
	}
	switch turn := b.Tick % period; {
	case turn < Squads && c.orders(b)[turn] != b.Sides[c.team].Orders[turn]:
		c.command = Command{Squad: uint8(turn), Order: c.orders(b)[turn]}
	case turn == Squads && b.Affords(c.team) > 0:
		c.command = Command{Buy: min(b.Affords(c.team), MaxDrones)}
	default:
		return entities.Idle
	}
	return entities.Quick
}

func (c *commander) Think(context.Context) entities.Input {
	return c.command.Input(entities.Seat(c.team))
}

// orders returns what each squad should be doing.
func (c *commander) orders(b *Battle) [Squads]Order {
	switch {
	case c.strength == entities.Easy:
		return [Squads]Order{Attack, Attack}
	case c.strength == entities.Hard, c.outnumbered(b):
		return [Squads]Order{Defend, Defend}
	}
	return [Squads]Order{Attack, Defend}
}

// outnumbered reports whether some enemy has half as many drones again.
func (c *commander) outnumbered(b *Battle) bool {
	for team := range b.Sides {
		if 2*b.Sides[team].Alive() > 3*b.Sides[c.team].Alive() {
			return true
		}
	}
	return false
}
