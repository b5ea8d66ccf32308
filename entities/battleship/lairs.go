package battleship

// lairLength is the most cells that a small submarine has.
const lairLength = 3

// strip has a number for each column, between margins that let a lair's
// neighbours be read without a test for the edge.
type strip [margin + Columns + margin]float32

const margin = (lairLength - 1) * Size

// lairs is the sea from above, as the search for the small submarines sees it:
// the weight of those that lie in each run of columns, by its length less one,
// its direction and its first column. A blast leaves runs as short as one.
type lairs [lairLength][2]strip

// strides are the steps across the sea and down it.
func strides() [2]int { return [2]int{1, Size} }

// add notes the intact part of a berth.
func (l *lairs) add(b *berth, intact *[Columns]float32, weight float64) {
	length, first := 0, Column(Columns)
	for _, column := range b.columns {
		if intact[column] > 0 {
			length, first = length+1, min(first, column)
		}
	}
	if length == 0 {
		return
	}
	direction := 0
	if b.vessel.Down {
		direction = 1
	}
	l[length-1][direction][margin+int(first)] += float32(weight)
}

// need returns, for each column, the weight of the lairs that only a shot there
// would find, given the chance that each other column is spared.
func (l *lairs) need(spared *strip) (need strip) {
	for direction, step := range strides() {
		ones, twos, threes := &l[0][direction], &l[1][direction], &l[2][direction]
		for i := margin; i < margin+Columns; i++ {
			before, after := spared[i-step], spared[i+step]
			back := twos[i-step] + float32(threes[i-2*step]*spared[i-2*step]) + float32(threes[i-step]*after)
			ahead := twos[i] + float32(threes[i]*spared[i+2*step])
			need[i] += ones[i] + float32(before*back) + float32(after*ahead)
		}
	}
	return need
}
