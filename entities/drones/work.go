package drones

import "quintet/physics"

// batch is the number of drones or orbs in one job of a crew.
const batch = 512

const (
	// usualOrbs is the room reserved for each drone's orbs; a melee needs less than one.
	usualOrbs = 3
	// maxOrbs is the most in flight. Only the fastest guns in the largest armies reach it.
	maxOrbs = 10 * MaxDrones
)

// work is the memory that a tick uses. None of it is saved.
type work struct {
	grid   *physics.Grid
	next   []Drone        // the drones as this tick leaves them, in last tick's order
	marks  []physics.Mark // of next
	places []int32        // where each of next goes in Drones

	shots   []Orb // each batch of drones lists the orbs that it fires at its own offset
	hits    []hit // and each batch of orbs its hits
	fired   []int // how many, by batch
	flights []flight

	movers, sorters *physics.Crew
}

// flight counts what became of one batch of orbs.
type flight struct{ flying, hits int }

func batches(items int) int { return (items + batch - 1) / batch }

// reserve makes room for every drone that the scenario's gold can ever buy and its field can hold.
func (b *Battle) reserve() {
	s := b.Scenario
	bought := (Teams*s.Gold + s.Size()*s.Bounty) / (s.Price - s.Bounty)
	most := min(s.Size()+min(bought, int(s.Width*s.Height/RoomPerDrone)), MaxDrones)
	orbs := usualOrbs * s.Size()
	b.Drones, b.Orbs = make([]Drone, 0, most), make([]Orb, 0, orbs)
	b.work = work{
		grid: physics.NewGrid(physics.SpotOf(s.Field().Max), most),
		next: make([]Drone, 0, most), marks: make([]physics.Mark, 0, most),
		shots: make([]Orb, most), hits: make([]hit, orbs),
		fired: make([]int, batches(most)), flights: make([]flight, batches(b.mostOrbs())),
		movers: physics.NewCrew(b.moveBatch), sorters: physics.NewCrew(b.sortBatch),
	}
}

// mostOrbs allows every drone an orb for each tick of an orb's life.
func (b *Battle) mostOrbs() int {
	return min(cap(b.Drones)*int(max(b.builds[Soldier].orbLife, b.builds[Sniper].orbLife)), maxOrbs)
}

// moveDronesAndOrbs is the phase in which everything reads the last tick and writes only itself.
func (b *Battle) moveDronesAndOrbs() {
	b.next, b.marks = b.next[:len(b.Drones)], b.marks[:len(b.Drones)]
	b.fired, b.flights = b.fired[:batches(len(b.Drones))], b.flights[:batches(len(b.Orbs))]
	if len(b.hits) < len(b.Orbs) {
		b.hits = make([]hit, cap(b.Orbs))
	}
	b.movers.Run(len(b.fired) + len(b.flights))
}

func (b *Battle) moveBatch(n int) {
	if n >= len(b.fired) {
		b.flyOrbs(n - len(b.fired))
		return
	}
	from, to := n*batch, min((n+1)*batch, len(b.Drones))
	drones, marks := b.next[from:to], b.marks[from:to]
	copy(drones, b.Drones[from:to])

	// Listing those that steer, with no branch, spares a wrong guess for every other drone.
	var steering [batch + 1]uint16
	due := 0
	m := mind{Battle: b, volley: b.shots[from:to]}
	for i := range drones {
		m.live(&drones[i])
		steering[due] = uint16(i)
		due += drones[i].steersNow(b.Tick)
	}
	b.fired[n] = m.launched
	for _, i := range steering[:due] {
		b.steer(&drones[i])
	}
	for i := range drones {
		b.fly(&drones[i])
	}
	// Apart from flying, because reading a spot whole just after its halves were written stalls the processor.
	for i := range drones {
		marks[i] = drones[i].mark()
	}
}

// regroup makes next the present drones, sorted by cell and without the dead.
func (b *Battle) regroup() {
	b.places = b.grid.Sort(b.marks)
	b.Drones = b.Drones[:len(b.grid.Marks)]
	b.sorters.Run(batches(len(b.next)))
	for team := range b.Sides {
		if side := &b.Sides[team]; side.Focus != None {
			side.Focus = b.places[side.Focus]
		}
	}
}

func (b *Battle) sortBatch(n int) {
	places, drones := b.places, b.Drones
	for i := n * batch; i < min((n+1)*batch, len(places)); i++ {
		if place := places[i]; place != None {
			drone := &drones[place]
			*drone = b.next[i]
			if target := b.next[i].Target; target != None {
				drone.Target = places[target]
			}
		}
	}
}
