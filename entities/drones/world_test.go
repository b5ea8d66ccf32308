package drones

import (
	"quintet/entities"
	"quintet/physics"
)

func leaf(op Op, args ...float64) Node { return Node{Op: op, Args: args} }

func branch(op Op, children ...Node) Node { return Node{Op: op, Children: children} }

func times(count float64, children ...Node) Node {
	return Node{Op: Repeat, Args: []float64{count}, Children: children}
}

func standard() Node {
	return branch(Repeat,
		branch(Selector,
			branch(Sequence, leaf(FocusTime), leaf(Focus)), branch(Sequence, leaf(Attacking), leaf(Furthest)), leaf(Closest), leaf(March)),
		branch(Selector, leaf(Fire), leaf(Approach), leaf(FireAtWill)))
}

// meadow is an empty field on which red follows a tree and the others stand still.
func meadow(red Node, obstacles ...Obstacle) *Scenario {
	s := &Scenario{
		Width: 200, Height: 200, Sight: 300, FocusAfter: 1000, Gold: 150, Price: 100, Bounty: 20, Obstacles: obstacles,
		Models: [Kinds]Model{
			{Health: 50, Speed: 10, Range: 15, Burst: 2, Reload: 1, Damage: 5, OrbSpeed: 20, OrbLife: 3},
			{Health: 50, Speed: 10, Range: 50, Burst: 1, Reload: 1, Damage: 20, OrbSpeed: 200, OrbLife: 0.4},
		},
		Trees: []Tree{{"red", red}, {"still", leaf(Wait, 1)}},
	}
	for team, corner := range s.Field().Grow(-25).Corners() {
		s.Armies[team] = Army{Castle: corner, Camp: physics.RectAround(corner, 48, 48), Tree: "still"}
	}
	s.Armies[Red].Tree = "red"
	return s
}

// shared gives every team red's tree and so many drones.
func shared(s *Scenario, soldiers int) *Scenario {
	for team := range s.Armies {
		s.Armies[team].Tree, s.Armies[team].Soldiers = "red", soldiers
	}
	return s
}

type post struct {
	team Team
	x, y float64
}

// staged returns a battle of only the given drones, loaded, with IDs in that order.
func staged(s *Scenario, posts ...post) *Battle {
	for _, p := range posts {
		s.Armies[p.team].Soldiers++
	}
	b := New(s, 1)
	b.next, b.marks, b.born = b.next[:0], b.marks[:0], 0
	for team := range b.Sides {
		b.Sides[team].Members = [Squads]int{}
	}
	for i, p := range posts {
		b.enlist(p.team, Soldier, physics.V(p.x, p.y))
		b.next[i].Reload = 0
	}
	b.regroup()
	return b
}

func (b *Battle) drone(id int32) *Drone { return &b.Drones[b.Find(id)] }

func (b *Battle) targetOf(id int32) int32 {
	if target := b.drone(id).Target; target != None {
		return b.Drones[target].ID
	}
	return None
}

// run takes ticks, with commands in the first, and returns their events.
func (b *Battle) run(ticks int, commands ...entities.Input) (events entities.Events) {
	for range ticks {
		b.Step(entities.Inputs{Commands: commands}, &events)
		commands = nil
	}
	return events
}

func count(events entities.Events, kind entities.EventKind) (n int) {
	for _, event := range events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}
