package battleship

import "slices"

const (
	// maxAccounts bounds the work of one survey.
	maxAccounts = 64
	// hitCredit is about what it costs an account to cover one more hit. Paying it
	// in advance changes no final chance, but lets thin compare accounts that
	// have covered different hits.
	hitCredit = 6
	// strayWeight is the price of a hit that no vessel explains. It keeps an
	// account alive after a chain reaction, or an answer that is simply false.
	strayWeight = 1e-4
	// leastWeight keeps any number of strays from rounding to nothing.
	leastWeight = 1e-200
)

// account is one way to cover the hits so far with vessels.
type account struct {
	covered [Layers]Grid
	berths  [FleetSize]int16
	count   int8
	left    [Kinds]int8 // the vessels that are still hidden
	// weight is in proportion to the number of whole fleets that agree with it.
	weight float64
}

// branch is an account with one more vessel, or none.
type branch struct {
	account int16
	berth   int16
	weight  float64
}

const noBerth = -1

// explain lists the accounts of a chart under one story, and returns their weight.
func (a *Analyst) explain(chart *Chart, s story) float64 {
	a.sift(chart, s)
	a.accounts = append(a.accounts[:0], a.opening(chart, s))
	for _, hit := range a.hardestFirst(chart) {
		if a.branch(hit.layer, hit.column) {
			a.thin()
			a.grow(hit.layer, hit.column)
		}
	}
	return totalWeight(a.accounts)
}

type cell struct {
	layer  Layer
	column Column
}

// hardestFirst orders the hits by how many berths cover them, so that wrong
// accounts die before they multiply.
func (a *Analyst) hardestFirst(chart *Chart) []cell {
	hits := make([]cell, 0, FleetCells)
	for layer := range Layer(Layers) {
		for column := range chart.Hits[layer].All() {
			hits = append(hits, cell{layer, column})
		}
	}
	slices.SortStableFunc(hits, func(p, q cell) int {
		return len(a.covering[p.layer][p.column]) - len(a.covering[q.layer][q.column])
	})
	return hits
}

// power returns base to the power of the number of cells.
func power(base float64, cells Grid) float64 {
	product := 1.0
	for range cells.Count() {
		product *= base
	}
	return product
}

// opening returns the account that has only the story's submarines.
func (a *Analyst) opening(chart *Chart, s story) account {
	first := account{weight: 1}
	for kind := range Kinds {
		first.left[kind] = int8(kind.Class().Count)
	}
	for _, b := range s {
		layer := b.submarine.Layer
		first.covered[layer] = first.covered[layer].union(b.submarine.Area().Grid())
		first.weight *= float64(first.left[NuclearSubmarine]) * power(hitCredit, b.submarine.Area().Grid().common(chart.Hits[layer]))
		first.left[NuclearSubmarine]--
	}
	for kind, left := range first.left {
		for range left {
			first.weight *= a.room[kind]
		}
	}
	return first
}

// branch lists the ways in which the accounts can cover a hit, and reports
// whether any had yet to.
func (a *Analyst) branch(layer Layer, column Column) bool {
	a.branches = a.branches[:0]
	needed := false
	for i := range a.accounts {
		account := &a.accounts[i]
		if account.covered[layer].Has(column) {
			a.branches = append(a.branches, branch{int16(i), noBerth, account.weight})
			continue
		}
		needed = true
		before := len(a.branches)
		for _, index := range a.covering[layer][column] {
			b := &a.berths[index]
			if left := account.left[b.vessel.Kind]; left > 0 && !b.hull.meets(&account.covered[layer]) {
				a.branches = append(a.branches, branch{int16(i), index, account.weight * float64(left) * b.odds})
			}
		}
		if len(a.branches) == before {
			a.branches = append(a.branches, branch{int16(i), noBerth, max(account.weight*strayWeight, leastWeight)})
		}
	}
	return needed
}

// thin keeps about maxAccounts branches by systematic sampling, which unlike
// keeping the heaviest favours no part of the sea.
func (a *Analyst) thin() {
	if len(a.branches) <= maxAccounts {
		return
	}
	var total float64
	for _, b := range a.branches {
		total += b.weight
	}
	stride := float64(total / maxAccounts)
	kept, carried := a.branches[:0], float64(stride/2)
	for _, b := range a.branches {
		if b.weight < stride {
			if carried += b.weight; carried < stride {
				continue
			}
			carried -= stride
			b.weight = stride
		}
		kept = append(kept, b)
	}
	a.branches = kept
}

// grow turns the branches into the next accounts.
func (a *Analyst) grow(layer Layer, column Column) {
	grown := a.spare[:0]
	for _, branch := range a.branches {
		grown = append(grown, a.accounts[branch.account])
		account := &grown[len(grown)-1]
		account.weight = branch.weight
		account.covered[layer].add(column)
		if branch.berth != noBerth {
			b := &a.berths[branch.berth]
			account.covered[layer] = account.covered[layer].union(b.hull)
			account.berths[account.count] = branch.berth
			account.count++
			account.left[b.vessel.Kind]--
		}
	}
	a.accounts, a.spare = grown, a.accounts
}

func totalWeight(accounts []account) float64 {
	var total float64
	for i := range accounts {
		total += accounts[i].weight
	}
	return total
}
