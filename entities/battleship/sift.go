package battleship

// shortlist drops the berths that are empty in every story, so that no sift need try them.
func (a *Analyst) shortlist(chart *Chart, stories []story) {
	empty := chart.Passed
	for _, s := range stories {
		for _, b := range s {
			layer := b.submarine.Layer
			empty[layer] = empty[layer].common(chart.empty(layer, s))
		}
	}
	a.viable = a.viable[:0]
	for i := range a.berths {
		if b := &a.berths[i]; !b.hull.meets(&empty[b.vessel.Layer]) {
			a.viable = append(a.viable, int16(i))
		}
	}
}

// sift sorts the berths into those that the story rules out, those that cover a hit, and the rest.
func (a *Analyst) sift(chart *Chart, s story) {
	var empty, unstruck [Layers]Grid
	for layer := range Layer(Layers) {
		empty[layer] = chart.empty(layer, s)
		unstruck[layer] = everywhere().without(chart.Hits[layer]).without(s.zone(layer))
		for column := range chart.Hits[layer].All() {
			a.covering[layer][column] = a.covering[layer][column][:0]
		}
	}
	for _, b := range s {
		empty[b.submarine.Layer] = empty[b.submarine.Layer].union(b.submarine.Area().Grid())
	}
	for kind := range a.free {
		a.free[kind] = a.free[kind][:0]
	}
	a.touched = a.touched[:0]
	for _, i := range a.viable {
		b := &a.berths[i]
		kind, layer := b.vessel.Kind, b.vessel.Layer
		switch {
		case b.hull.meets(&empty[layer]):
			continue
		case !b.hull.meets(&unstruck[layer]):
			b.fate = chart.fate(layer, b.hull, s)
		case b.hull.meets(&chart.Sinkings[layer]):
			continue
		default:
			b.fate = afloat
		}
		switch {
		case b.fate == impossible || kind == NuclearSubmarine && a.named[b.fate]:
		case b.hull.meets(&chart.Hits[layer]):
			a.touch(i, &chart.Hits[layer])
		default:
			a.free[kind] = append(a.free[kind], i)
		}
	}
	for kind, free := range a.free {
		a.room[kind] = max(float64(len(free)), noRoom)
	}
	for _, i := range a.touched {
		b := &a.berths[i]
		b.odds = power(hitCredit, b.hull.common(chart.Hits[b.vessel.Layer])) / a.room[b.vessel.Kind]
	}
}

// touch lists a berth under each hit that it covers.
func (a *Analyst) touch(index int16, hits *Grid) {
	b := &a.berths[index]
	b.weight = 0
	a.touched = append(a.touched, index)
	for _, column := range b.columns {
		if hits.Has(column) {
			a.covering[b.vessel.Layer][column] = append(a.covering[b.vessel.Layer][column], index)
		}
	}
}
