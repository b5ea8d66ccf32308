package battleship

import "quintet/entities/codec"

// Weapon is what falls down a column. Outside Arsenal mode it is always a Missile.
type Weapon uint8

// A player chooses among the weapons below Weapons.
const (
	Missile Weapon = iota
	Lance          // goes through shields, and hits every layer of its column
	Cluster        // five missiles in a cross
	Weapons

	Ray = Weapons // the saucer's
)

func (w Weapon) String() string { return [...]string{"missile", "lance", "cluster", "ray"}[w] }

// Cost returns the fuel that buys one.
func (w Weapon) Cost() int { return [...]int{0, lanceCost, clusterCost, 0}[w] }

// Spread returns the columns that the weapon falls in when aimed at one.
func (w Weapon) Spread(aim Column) Grid {
	var columns Grid
	columns.add(aim)
	if w == Cluster {
		block := Around(aim, 1)
		across, down := Area{block.X, aim.Y(), block.Width, 1}, Area{aim.X(), block.Y, 1, block.Height}
		return across.Grid().union(down.Grid())
	}
	return columns
}

func (w Weapon) pierces() bool { return w == Lance || w == Ray }

// Stores is what a side has to spend in Arsenal mode.
type Stores struct {
	Fuel int
	// Found counts the weapons from crates, which cost nothing.
	Found [Weapons]int
}

// Affords reports whether the side can fire a weapon.
func (s Stores) Affords(weapon Weapon) bool { return s.Found[weapon] > 0 || s.Fuel >= weapon.Cost() }

func (s *Stores) spend(weapon Weapon) {
	if s.Found[weapon] > 0 {
		s.Found[weapon]--
	} else {
		s.Fuel -= weapon.Cost()
	}
}

// Transfer makes Stores a codec.Value.
func (s *Stores) Transfer(c *codec.Codec) {
	codec.Range(c, &s.Fuel, 0, MaxFuel)
	for i := range s.Found {
		codec.Range(c, &s.Found[i], 0, Columns)
	}
}
