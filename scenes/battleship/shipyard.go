package battleship

import (
	"slices"

	"quintet/entities"
	rules "quintet/entities/battleship"
	"quintet/levels/fleet"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// shipyard is a fleet being placed. Vessels may overlap in it, so that any one
// can be moved past the others, but such a fleet cannot be sent.
type shipyard struct {
	seat   entities.Seat
	fleet  rules.Fleet
	chosen int
	random physics.Rand

	dragging     bool
	gripX, gripY int // from the chosen vessel's corner to the pointer
	// regripped says that the press was on the vessel already chosen.
	regripped bool

	files  []string // the player's own fleets
	loaded int
	notice string
}

// drafting reports whether a sea is to be drawn from the shipyard.
func (v *view) drafting(m stage.Moment, owner entities.Seat) bool {
	return battleOf(m).Phase == rules.Placing && owner == v.shipyard.seat && v.audience.sees.Has(owner)
}

// openShipyard starts from the level's fleet, which is the first player's, or else from a random one.
func (v *view) openShipyard(m stage.Moment) {
	s := &v.shipyard
	*s = shipyard{seat: v.audience.near, random: s.random}
	s.fleet = rules.RandomFleet(&s.random)
	if file, err := fleet.Read(m.Match.Setup.Level); err == nil && file.Fleet != nil && s.seat == m.Mine.First() {
		s.fleet = *file.Fleet
	}
	if v.Store != nil {
		var err error
		if s.files, err = v.Store.Levels(rules.Name); err != nil {
			s.notice = err.Error()
		}
	}
}

func (v *view) controlShipyard(submit func(entities.Input)) {
	s, in := &v.shipyard, v.Input
	before, wasChosen := s.fleet, s.chosen
	s.chosen = ui.Cycle(s.chosen, in.Steps(previous, next), rules.FleetSize)
	s.drag(in.Pointer, v.layout.table)
	vessel := &s.fleet[s.chosen]
	if in.Pressed(turn) || in.Pointer.Secondary {
		vessel.Down = !vessel.Down
	}
	if in.Pressed(dive) {
		if !vessel.Kind.Dives() {
			v.Buzz()
		}
		vessel.Layer = (vessel.Layer + 1) % (vessel.Kind.Deepest() + 1)
	}
	*vessel = vessel.At(vessel.Corner.X()+in.Steps(input.Left, input.Right), vessel.Corner.Y()+in.Steps(input.Up, input.Down))
	if in.Pressed(shuffle) {
		s.fleet = rules.RandomFleet(&s.random)
	}
	if s.fleet != before || s.chosen != wasChosen {
		s.notice = ""
		v.Tick()
	}
	switch {
	case in.Pressed(load):
		v.loadFleet()
	case in.Pressed(input.Confirm) && s.fleet.Check() != nil:
		v.Buzz()
	case in.Pressed(input.Confirm):
		v.Chime()
		submit(rules.Order{Verb: rules.Place, Fleet: s.fleet}.Input(s.seat))
	}
}

// drag moves the vessel under the pointer. Where several share a column, each
// click takes the next.
func (s *shipyard) drag(pointer input.Pointer, table plane) {
	x, y := table.cell(pointer.At)
	under := vesselsAt(&s.fleet, x, y)
	switch {
	case (pointer.Pressed || pointer.Secondary) && len(under) > 0:
		if s.regripped = slices.Contains(under, s.chosen); !s.regripped {
			s.chosen = under[0]
		}
		corner := s.fleet[s.chosen].Corner
		s.dragging, s.gripX, s.gripY = pointer.Pressed, x-corner.X(), y-corner.Y()
	case s.dragging && pointer.Down:
		s.fleet[s.chosen] = s.fleet[s.chosen].At(x-s.gripX, y-s.gripY)
	case s.dragging:
		s.dragging = false
		if pointer.Clicked && s.regripped && len(under) > 0 {
			s.chosen = under[(slices.Index(under, s.chosen)+1)%len(under)]
		}
	}
}

// vesselsAt returns the indices of the vessels in a column, in the order in
// which the table covers them: the deepest first.
func vesselsAt(f *rules.Fleet, x, y int) []int {
	if !(rules.Area{X: x, Y: y, Width: 1, Height: 1}).InSea() {
		return nil
	}
	var found []int
	for i, vessel := range f {
		if vessel.Area().Has(rules.ColumnAt(x, y)) {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return int(f[b].Layer - f[a].Layer) })
	return found
}

// loadFleet takes the next of the player's own fleet files.
func (v *view) loadFleet() {
	s := &v.shipyard
	if len(s.files) == 0 {
		s.notice = v.T("There are no fleet files among your levels.")
		v.Buzz()
		return
	}
	name := s.files[s.loaded%len(s.files)]
	s.loaded++
	data, err := v.Store.Level(rules.Name, name)
	var file fleet.File
	if err == nil {
		file, err = fleet.Read(entities.Level{Name: name, Data: data})
	}
	switch {
	case err != nil:
		s.notice = err.Error()
		v.Buzz()
	case file.Fleet != nil:
		s.fleet, s.notice = *file.Fleet, v.Tf("Loaded %s", name)
		v.Chime()
	}
}

func (v *view) drawDraft(m stage.Moment) {
	s, table := &v.shipyard, v.layout.table
	chosen := s.fleet[s.chosen]
	if v.placing(m) && chosen.Kind == rules.NuclearSubmarine && battleOf(m).Blasts {
		v.Polygon(table.quad(chosen.BlastZone(), 0), fallout.Fade(0.16))
		v.Outline(table.quad(chosen.BlastZone(), 0), 1.5, fallout)
	}
	for layer := range rules.Layer(rules.Layers) {
		for i, vessel := range s.fleet {
			colour := v.layerColour(layer)
			if !s.fleet.HasRoom(i, vessel) {
				colour = gfx.Danger
			}
			if vessel.Layer == layer {
				v.drawHull(table, vessel, hullInset(layer), colour, false)
			}
		}
	}
	if v.placing(m) {
		v.Outline(table.hull(chosen, hullInset(chosen.Layer)), 3, gfx.White)
		v.drawBrackets(chosen.Area(), gfx.Accent)
	}
}

func (v *view) drawShipyardConsole(area gfx.Rect) {
	s := &v.shipyard
	buttons := []ui.Button{
		{Label: v.T("Next vessel"), Action: next},
		{Label: v.T("Turn the vessel"), Action: turn},
		{Label: v.T("Change depth"), Action: dive, Disabled: !s.fleet[s.chosen].Kind.Dives()},
		{Label: v.T("Shuffle"), Action: shuffle},
		{Label: v.T("Load a fleet"), Action: load, Disabled: len(s.files) == 0},
		{Label: v.T("Ready"), Action: input.Confirm, Lit: true, Disabled: s.fleet.Check() != nil},
	}
	for i, button := range buttons {
		v.Button(gfx.Cell(area, 3, 2, i, ui.Gap*0.7), button)
	}
}
