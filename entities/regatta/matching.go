package regatta

import (
	"math"
	"slices"
)

// hire finds one more sailor for a job, along an augmenting path.
func (r *roster) hire(j int) bool {
	if !slices.Contains(r.postOf, nobody) {
		return false
	}
	for i := range r.jobs {
		r.jobs[i].searched = false
	}
	// After a failure nobody has shifted, so those who were asked still cannot be spared.
	if !r.manAnother(j) {
		return false
	}
	clear(r.asked)
	return true
}

// manAnother mans an empty post of a job, by the shortest walk if a free sailor is in reach.
func (r *roster) manAnother(j int) bool {
	work := &r.jobs[j]
	if work.searched {
		return false
	}
	work.searched = true
	nearest, who, least := nobody, nobody, MaxWalk+1
	for p := work.first; p < work.end && least > 0; p++ {
		if r.posts[p].sailor != nobody {
			continue
		}
		if sailor, walk := r.candidate(&r.posts[p]); walk < least {
			nearest, who, least = p, sailor, walk
		}
	}
	if who != nobody {
		r.assign(who, nearest)
		return true
	}
	for p := work.first; p < work.end; p++ {
		if r.posts[p].sailor == nobody && r.man(p) {
			return true
		}
	}
	return false
}

// man brings a new sailor to a post, taking one from elsewhere if that gap can be made good.
func (r *roster) man(p int) bool {
	if sailor, walk := r.candidate(&r.posts[p]); walk <= MaxWalk {
		r.assign(sailor, p)
		return true
	}
	for sailor, held := range r.postOf {
		if held == nobody || held == p || r.asked[sailor] || r.sailors[sailor].Walk(r.posts[p].Cell) > MaxWalk {
			continue
		}
		r.asked[sailor] = true
		if r.man(held) || r.manAnother(r.posts[held].job) {
			r.assign(sailor, p)
			return true
		}
	}
	return false
}

func (r *roster) assign(sailor, p int) {
	if held := r.postOf[sailor]; held != nobody && r.posts[held].sailor == sailor {
		r.posts[held].sailor = nobody
	}
	r.postOf[sailor], r.posts[p].sailor = p, sailor
}

// candidate is nearestFree for a post, remembered.
func (r *roster) candidate(p *post) (sailor, walk int) {
	if !p.sought || p.walk <= MaxWalk && r.postOf[p.nearest] != nobody {
		p.nearest, p.walk = r.nearestFree(p.Cell)
		p.sought = true
	}
	return p.nearest, p.walk
}

func (r *roster) nearestFree(to Cell) (sailor, walk int) {
	sailor, walk = nobody, math.MaxInt
	for i, held := range r.postOf {
		if held == nobody && r.sailors[i].Walk(to) < walk {
			sailor, walk = i, r.sailors[i].Walk(to)
		}
	}
	return sailor, walk
}
