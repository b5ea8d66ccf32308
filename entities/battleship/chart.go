package battleship

import (
	"quintet/entities"
	"quintet/physics"
)

// moment is the number of a shot, counted from 1. Zero is never.
type moment int16

// Chart is what one side has been told of the other's sea, cell by cell.
type Chart struct {
	// Hits are the cells that missiles stopped at, and Sinkings those of them
	// that were answered "sunk".
	Hits, Sinkings [Layers]Grid
	// Passed are the cells that a missile fell through and none stopped at. Each
	// is empty, unless a blast had hit it first.
	Passed [Layers]Grid

	// settled is when each cell joined Hits or Passed.
	settled [Layers][Columns]moment
	// wake is where a vessel has sailed to and not been hit since.
	wake Grid
}

// Chart returns what a seat's shots have told it.
func (b *Battle) Chart(seat entities.Seat) *Chart {
	return NewChart(b.Sides[seat].Shots, b.Sides[Enemy(seat)].Wakes)
}

// NewChart reads a log of shots, with the wakes that appeared among them.
func NewChart(shots []Shot, wakes []Wake) *Chart {
	c := new(Chart)
	for i, shot := range shots {
		for ; len(wakes) > 0 && wakes[0].After <= i; wakes = wakes[1:] {
			c.churn(wakes[0].Area)
		}
		c.mark(shot, moment(i+1))
	}
	for _, wake := range wakes {
		c.churn(wake.Area)
	}
	return c
}

func (c *Chart) mark(shot Shot, now moment) {
	if shot.Result == Shielded {
		return
	}
	stop, hit := shot.Result.Layer()
	for layer := range Layer(Layers) {
		switch {
		case hit && layer == stop:
			c.Hits[layer].add(shot.Column)
			c.Passed[layer].remove(shot.Column)
			c.settled[layer][shot.Column] = now
			if shot.Sunk {
				c.Sinkings[layer].add(shot.Column)
			}
			if c.wake.Has(shot.Column) {
				c.wake = Grid{}
			}
			return
		case c.settled[layer][shot.Column] == 0:
			c.Passed[layer].add(shot.Column)
			c.settled[layer][shot.Column] = now
		}
	}
}

// churn forgets which cells of an area were empty.
func (c *Chart) churn(area Area) {
	c.wake = area.Grid()
	for layer := range c.Passed {
		for column := range c.Passed[layer].common(c.wake).All() {
			c.Passed[layer].remove(column)
			c.settled[layer][column] = 0
		}
	}
}

// Unknown returns the cells of a layer that no missile has reached.
func (c *Chart) Unknown(layer Layer) Grid {
	return everywhere().without(c.Hits[layer]).without(c.Passed[layer])
}

// Open returns the columns that may still hide something.
func (c *Chart) Open() Grid {
	return c.Unknown(Surface).union(c.Unknown(Shallow)).union(c.Unknown(Deep))
}

func everywhere() Grid { return Grid{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<(Columns%64) - 1} }

// pick returns one of the columns at random, or A1 if there are none.
func pick(columns Grid, random *physics.Rand) Column {
	skip := random.IntN(max(columns.Count(), 1))
	for column := range columns.All() {
		if skip == 0 {
			return column
		}
		skip--
	}
	return 0
}
