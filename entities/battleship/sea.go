package battleship

import "quintet/entities/codec"

// Sea is a fleet and its damage: the part of a side that is secret.
type Sea struct {
	Fleet Fleet
	// Struck has every cell that a missile stopped at or a blast covered.
	Struck [Layers]Grid
	// Shield and Sailed are used only in Arsenal mode.
	Shield Shield
	Sailed [FleetSize]bool
}

// Intact returns how many cells of a vessel are not yet hit.
func (s *Sea) Intact(v Vessel) int {
	cells := v.Area().Grid().without(s.Struck[v.Layer])
	return cells.Count()
}

// Damage returns the cells of a layer that are hit and belong to a vessel.
func (s *Sea) Damage(layer Layer) Grid {
	var hulls Grid
	for _, vessel := range s.Fleet {
		if vessel.Layer == layer {
			hulls = hulls.union(vessel.Area().Grid())
		}
	}
	return hulls.common(s.Struck[layer])
}

// Afloat returns the number of vessels that are not sunk.
func (s *Sea) Afloat() int {
	afloat := 0
	for _, vessel := range s.Fleet {
		if s.Intact(vessel) > 0 {
			afloat++
		}
	}
	return afloat
}

// drop lets a missile fall down a column until it meets a cell of a vessel that
// is not yet hit. It also returns the submarines that exploded.
func (s *Sea) drop(column Column, blasts bool) (Answer, []Vessel) {
	for layer := range Layer(Layers) {
		i, found := s.Fleet.Find(layer, column)
		if !found || s.Struck[layer].Has(column) {
			continue
		}
		s.Struck[layer].add(column)
		vessel := s.Fleet[i]
		answer := Answer{Result: HitIn(layer), Sunk: s.Intact(vessel) == 0}
		if answer.Sunk && blasts && vessel.Kind == NuclearSubmarine {
			return answer, s.explode(vessel)
		}
		return answer, nil
	}
	return Answer{Result: Water}, nil
}

// explode returns the submarine, and the other one if the blast sinks it too.
func (s *Sea) explode(submarine Vessel) []Vessel {
	var live []Vessel
	for _, other := range s.Fleet {
		if other.Kind == NuclearSubmarine && s.Intact(other) > 0 {
			live = append(live, other)
		}
	}
	s.Struck[submarine.Layer] = s.Struck[submarine.Layer].union(submarine.BlastZone().Grid())
	exploded := []Vessel{submarine}
	for _, other := range live {
		if s.Intact(other) == 0 {
			exploded = append(exploded, s.explode(other)...)
		}
	}
	return exploded
}

// Transfer makes a Sea a codec.Value.
func (s *Sea) Transfer(c *codec.Codec) {
	s.Fleet.Transfer(c)
	for layer := range s.Struck {
		s.Struck[layer].Transfer(c)
	}
	s.Shield.Transfer(c)
	for i := range s.Sailed {
		codec.Bool(c, &s.Sailed[i])
	}
}
