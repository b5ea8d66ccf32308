package regatta

import (
	"slices"

	"quintet/physics"
)

const nobody = -1

// roster matches sailors to posts that they can walk to this round. Hiring for
// a job may shift those already hired, but never leaves an earlier job short.
type roster struct {
	ship    *Ship
	sailors []Sailor
	jobs    []job
	posts   []post
	postOf  []int  // of each sailor
	asked   []bool // of each sailor: whether the search has tried to spare them
}

// job is an action, with the range of posts that it can be done at.
type job struct {
	action     Action
	first, end int
	searched   bool
}

type post struct {
	Cell
	job, sailor int
	// The nearest free sailor when it was last sought, and their walk. Sailors
	// never become free again, so this holds for as long as that one is.
	sought        bool
	nearest, walk int
}

func newRoster(ship *Ship, sailors []Sailor) *roster {
	return &roster{ship: ship, sailors: sailors, postOf: slices.Repeat([]int{nobody}, len(sailors)), asked: make([]bool, len(sailors))}
}

func (r *roster) clone() *roster {
	return &roster{r.ship, r.sailors, slices.Clone(r.jobs), slices.Clone(r.posts), slices.Clone(r.postOf), slices.Clone(r.asked)}
}

// newPost returns an empty post of the job that is about to be added.
func (r *roster) newPost(cell Cell) post { return post{Cell: cell, job: len(r.jobs), sailor: nobody} }

// open adds a job at any fitting that suits the action, on one side or, for Centreline, anywhere.
func (r *roster) open(action Action, side Side) int {
	first := len(r.posts)
	for _, fitting := range r.ship.Fittings {
		if fitting.Type == action.Type.Fitting() && (side == Centreline || r.ship.Deck.Side(fitting.Cell) == side) {
			r.posts = append(r.posts, r.newPost(fitting.Cell))
		}
	}
	r.jobs = append(r.jobs, job{action: action, first: first, end: len(r.posts)})
	return len(r.jobs) - 1
}

// openAt adds a job at one fitting.
func (r *roster) openAt(action Action, fitting int) int {
	r.posts = append(r.posts, r.newPost(r.ship.Fittings[fitting].Cell))
	r.jobs = append(r.jobs, job{action: action, first: len(r.posts) - 1, end: len(r.posts)})
	return len(r.jobs) - 1
}

// hireRowers mans up to so many oars of a side, and returns how many it could.
func (r *roster) hireRowers(side Side, wanted int) int {
	rowing, hired := r.open(Action{Type: Row}, side), 0
	for hired < wanted && r.hire(rowing) {
		hired++
	}
	return hired
}

// summon is hire for a job that is worth a walk of more than one round.
func (r *roster) summon(j int) bool {
	if r.hire(j) {
		return true
	}
	if work := r.jobs[j]; work.first < work.end {
		to := r.posts[work.first].Cell
		if !r.willStandAt(to) && !slices.ContainsFunc(r.sailors, func(s Sailor) bool { return s.Walk(to) <= MaxWalk }) {
			r.send(to)
		}
	}
	return false
}

// actions returns the moves and the work of the whole crew.
func (r *roster) actions() []Action {
	r.standBy()
	actions := make([]Action, 0, 2*len(r.sailors))
	for i, p := range r.postOf {
		if p == nobody {
			continue
		}
		sailor, to := r.sailors[i], r.posts[p]
		dx := physics.Clamp(to.X-sailor.X, -MaxWalk, MaxWalk)
		left := MaxWalk - max(dx, -dx)
		if dy := physics.Clamp(to.Y-sailor.Y, -left, left); dx != 0 || dy != 0 {
			actions = append(actions, Action{Sailor: int32(sailor.ID), Type: Move, DX: int32(dx), DY: int32(dy)})
		}
		if work := r.jobs[to.job].action; work.Type != Move {
			work.Sailor = int32(sailor.ID)
			actions = append(actions, work)
		}
	}
	return actions
}

// standBy sends free sailors towards the fittings that nobody will stand at.
func (r *roster) standBy() {
	for _, kind := range [...]FittingType{Rudder, Sail, Cannon, Oar, Watch} {
		for _, fitting := range r.ship.Fittings {
			if fitting.Type == kind && !r.willStandAt(fitting.Cell) && !r.send(fitting.Cell) {
				return
			}
		}
	}
}

func (r *roster) willStandAt(cell Cell) bool {
	return slices.ContainsFunc(r.posts, func(p post) bool { return p.Cell == cell && p.sailor != nobody })
}

// send has the nearest free sailor, if there is one, walk towards a cell and do nothing there.
func (r *roster) send(to Cell) bool {
	sailor, _ := r.nearestFree(to)
	if sailor != nobody {
		r.posts = append(r.posts, r.newPost(to))
		r.jobs = append(r.jobs, job{action: Action{Type: Move}})
		r.assign(sailor, len(r.posts)-1)
	}
	return sailor != nobody
}
