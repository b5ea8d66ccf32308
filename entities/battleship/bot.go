package battleship

import (
	"context"

	"quintet/entities"
	"quintet/physics"
)

// bot plays from its seat's view, so it cannot see what a person could not.
type bot struct {
	gunner
	seat              entities.Seat
	doctrine          doctrine
	prepared          *Fleet
	placing, shooting physics.Rand
	view              *Battle
}

// NewBot implements entities.State.
func (b *Battle) NewBot(seat entities.Seat, strength entities.Who) entities.Bot {
	player := &bot{
		gunner: newGunner(strength, b.Blasts), seat: seat, doctrine: doctrineOf(strength),
		placing: stream(b.seed, forPlacing, seat), shooting: stream(b.seed, forShooting, seat),
	}
	if seat == 0 || b.programs.Has(0) {
		player.prepared = b.prepared
	}
	return player
}

// Look implements entities.Bot.
func (p *bot) Look(state entities.State) entities.Effort {
	battle := state.(*Battle)
	if battle.Phase > Firing || !battle.Pace().Waiting.Has(p.seat) {
		return entities.Idle
	}
	p.view = battle.SeenBy(p.seat)
	return entities.Quick
}

// Think implements entities.Bot.
func (p *bot) Think(context.Context) entities.Input {
	if p.view.Phase == Placing {
		return Order{Verb: Place, Fleet: p.fleet()}.Input(p.seat)
	}
	random := p.shooting.Fork(uint64(p.view.Round))
	chart := p.view.Chart(p.seat)
	if !p.view.Arsenal {
		return Order{Verb: Fire, Column: p.worth(chart, &random).Best()}.Input(p.seat)
	}
	if order, ok := p.doctrine.manoeuvre(p.view); ok {
		return order.Input(p.seat)
	}
	return p.doctrine.salvo(p.view, chart, p.worth(chart, &random)).Input(p.seat)
}

func (p *bot) fleet() Fleet {
	random := p.placing
	switch {
	case p.prepared != nil:
		return *p.prepared
	case p.strength == entities.Hard:
		return HiddenFleet(&random)
	}
	return RandomFleet(&random)
}
