package drones

import (
	"fmt"
	"iter"

	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	// A team that can afford more drones than this buys them all with one press.
	bulkPurchase = 10
	// A button wider than roomyButton also names the squad and its size.
	roomyButton, widestButton = 240.0, 280.0
)

// commanders yields the teams played from this window, numbered from 0.
func commanders(m stage.Moment) iter.Seq2[int, war.Team] {
	return func(yield func(int, war.Team) bool) {
		commander := 0
		for seat := range m.Mine.All() {
			if !yield(commander, war.Team(seat)) {
				return
			}
			commander++
		}
	}
}

// purchase returns how many drones one press asks for.
func purchase(b *war.Battle, team war.Team) int {
	if affords := b.Affords(team); affords > bulkPurchase {
		return min(affords, war.MaxDrones)
	}
	return 1
}

func (v *view) command(m stage.Moment, submit func(entities.Input)) {
	b := battleOf(m)
	for commander, team := range commanders(m) {
		side, seat := &b.Sides[team], entities.Seat(team)
		for squad, order := range side.Orders {
			if v.Input.Pressed(squadAction(commander, squad)) {
				submit(war.Command{Squad: uint8(squad), Order: order.Other()}.Input(seat))
			}
		}
		switch buy := buyAction(commander); {
		case v.Input.Repeated(buy) && b.Affords(team) > 0 && side.Alive() > 0:
			submit(war.Command{Buy: purchase(b, team)}.Input(seat))
		case v.Input.Pressed(buy):
			v.Buzz()
		}
	}
}

// drawCommands gives each commander a button for each squad's order, and one to buy.
func (v *view) drawCommands(m stage.Moment) {
	b := battleOf(m)
	for commander, team := range commanders(m) {
		side, area := &b.Sides[team], v.layout.commands[commander]
		spare := max(0, area.Width()-3*widestButton-ui.RowHeight) / 2
		gfx.CutLeft(&area, spare)
		gfx.CutRight(&area, spare)
		v.SeatEmblem(entities.Seat(team), gfx.CutLeft(&area, 34).Centre(), 11)
		out := side.Alive() == 0
		for squad := range side.Orders {
			button := gfx.Cell(area, 3, 1, squad, ui.Gap/2)
			v.Button(button, ui.Button{
				Label: v.orderLabel(side, squad, button.Width() > roomyButton), Action: squadAction(commander, squad), Disabled: out,
			})
		}
		button, able := gfx.Cell(area, 3, 1, 2, ui.Gap/2), !out && b.Affords(team) > 0
		v.Button(button, ui.Button{Label: v.Tf("Buy +%d", purchase(b, team)), Action: buyAction(commander), Lit: able, Disabled: !able})
		if !out {
			saved := button.Grow(-ui.Gap / 4)
			saved.Min.X, saved.Max.X = saved.Min.X+ui.Corner, saved.Max.X-ui.Corner
			v.Meter(gfx.CutBottom(&saved, 3), float64(side.Gold)/float64(b.Scenario.Price), gfx.Gold)
		}
	}
}

func (v *view) orderLabel(side *war.Side, squad int, roomy bool) string {
	switch order := side.Orders[squad]; {
	case roomy:
		return fmt.Sprintf("%s (%d)", v.squadOrder(squad, order), side.Members[squad])
	case order == war.Attack:
		return v.T("Attack")
	}
	return v.T("Defend")
}

func (v *view) squadOrder(squad int, order war.Order) string {
	if order == war.Attack {
		return v.Tf("Squad %d attacks", squad+1)
	}
	return v.Tf("Squad %d defends", squad+1)
}
