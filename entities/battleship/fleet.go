package battleship

import (
	"fmt"
	"slices"

	"quintet/entities/codec"
	"quintet/physics"
)

// A fleet has FleetSize vessels, which cover FleetCells cells.
const (
	FleetSize  = 18
	FleetCells = 81
)

// Fleet is one side's vessels, in any order.
type Fleet [FleetSize]Vessel

// Admit says why a vessel cannot join those already placed, or returns nil.
// Any FleetSize vessels that are admitted in turn make a whole fleet.
func Admit(placed []Vessel, v Vessel) error {
	if v.Layer > v.Kind.Deepest() {
		return fmt.Errorf("the %s must lie on the surface", v.Kind)
	}
	if !v.Area().InSea() {
		return fmt.Errorf("the %s at %s runs off the edge of the sea", v.Kind, v.Corner)
	}
	alike := 0
	for _, other := range placed {
		if v.Overlaps(other) {
			return fmt.Errorf("the %s at %s overlaps the %s at %s", v.Kind, v.Corner, other.Kind, other.Corner)
		}
		if other.Kind == v.Kind {
			alike++
		}
	}
	if count := v.Kind.Class().Count; alike >= count {
		return fmt.Errorf("one %s too many: a fleet has %d", v.Kind, count)
	}
	return nil
}

// Check says why the fleet is against the rules, or returns nil.
func (f *Fleet) Check() error {
	for i, vessel := range f {
		if err := Admit(f[:i], vessel); err != nil {
			return err
		}
	}
	return nil
}

// HasRoom reports whether vessel i could lie as v without overlapping another.
func (f *Fleet) HasRoom(i int, v Vessel) bool {
	return !slices.ContainsFunc(f[:i], v.Overlaps) && !slices.ContainsFunc(f[i+1:], v.Overlaps)
}

// Find returns the index of the vessel that covers a cell.
func (f *Fleet) Find(layer Layer, column Column) (int, bool) {
	i := slices.IndexFunc(f[:], func(v Vessel) bool { return v.Layer == layer && v.Area().Has(column) })
	return i, i >= 0
}

// Transfer makes a Fleet a codec.Value. Only a lawful fleet loads.
func (f *Fleet) Transfer(c *codec.Codec) {
	for i := range f {
		f[i].Transfer(c)
	}
	c.Require(!c.Loaded() || f.Check() == nil, "unlawful fleet")
}

// RandomFleet returns a fleet in the order of its kinds. Every lawful fleet is
// as likely as any other, because one overlap starts the whole draw again.
func RandomFleet(random *physics.Rand) Fleet {
	for {
		if fleet := (Fleet{}); fleet.draw(random) {
			return fleet
		}
	}
}

func (f *Fleet) draw(random *physics.Rand) bool {
	i := 0
	for kind := range Kinds {
		for range kind.Class().Count {
			f[i] = randomVessel(kind, random)
			if slices.ContainsFunc(f[:i], f[i].Overlaps) {
				return false
			}
			i++
		}
	}
	return true
}

func randomVessel(kind Kind, random *physics.Rand) Vessel {
	v := Vessel{Kind: kind, Layer: Layer(random.IntN(int(kind.Deepest()) + 1)), Down: random.Chance(0.5)}
	area := v.Area()
	return v.At(random.IntN(Size-area.Width+1), random.IntN(Size-area.Height+1))
}
