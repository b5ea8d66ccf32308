package battleship

import "quintet/entities/codec"

// Kind is a class of vessel.
type Kind int8

// The surface ships come first, then the submarines.
const (
	ContainerShip Kind = iota
	AircraftCarrier
	Destroyer
	TorpedoBoat
	NuclearSubmarine
	SmallSubmarine
	MidgetSubmarine
	Kinds
)

// blastReach is how many cells a nuclear blast spreads on each side.
const blastReach = 3

// Class is what all vessels of a kind share.
type Class struct {
	Name string
	// Count is how many a fleet has.
	Count        int
	Length, Beam int
}

// Class returns the kind's line of the fleet list.
func (k Kind) Class() Class {
	switch k {
	case ContainerShip:
		return Class{"container ship", 1, 5, 2}
	case AircraftCarrier:
		return Class{"aircraft carrier", 2, 5, 1}
	case Destroyer:
		return Class{"destroyer", 3, 4, 1}
	case TorpedoBoat:
		return Class{"torpedo boat", 3, 3, 2}
	case NuclearSubmarine:
		return Class{"nuclear submarine", 2, 6, 1}
	case SmallSubmarine:
		return Class{"small submarine", 5, 3, 1}
	default:
		return Class{"midget submarine", 2, 2, 1}
	}
}

func (k Kind) String() string { return k.Class().Name }

// Dives reports whether the kind may lie below the surface.
func (k Kind) Dives() bool { return k >= NuclearSubmarine }

// Deepest returns the lowest layer that the kind may lie in.
func (k Kind) Deepest() Layer {
	if k.Dives() {
		return Deep
	}
	return Surface
}

// Vessel is a ship or submarine in its place.
type Vessel struct {
	Kind  Kind
	Layer Layer
	// Corner is its top left column.
	Corner Column
	// Down says that its length runs down the sea, and not across.
	Down bool
}

// Area returns the columns that the vessel lies in.
func (v Vessel) Area() Area {
	class := v.Kind.Class()
	if v.Down {
		return Area{v.Corner.X(), v.Corner.Y(), class.Beam, class.Length}
	}
	return Area{v.Corner.X(), v.Corner.Y(), class.Length, class.Beam}
}

// At returns the vessel with its corner as near to x, y as the edges allow.
func (v Vessel) At(x, y int) Vessel {
	area := v.Area()
	v.Corner = ColumnAt(max(min(x, Size-area.Width), 0), max(min(y, Size-area.Height), 0))
	return v
}

// BlastZone returns the cells of its layer that a nuclear submarine takes with it.
func (v Vessel) BlastZone() Area { return v.Area().Grown(blastReach) }

// Overlaps reports whether two vessels share a cell.
func (v Vessel) Overlaps(o Vessel) bool { return v.Layer == o.Layer && v.Area().meets(o.Area()) }

// Transfer makes a Vessel a codec.Value.
func (v *Vessel) Transfer(c *codec.Codec) {
	codec.Range(c, &v.Kind, 0, Kinds-1)
	codec.Range(c, &v.Layer, Surface, Deep)
	v.Corner.Transfer(c)
	codec.Bool(c, &v.Down)
}
