package drones

// Team is a side, and the seat of its commander.
type Team uint8

// The teams, in the order of their seats.
const (
	Red Team = iota
	Green
	Violet
	Blue
	Teams = 4
)

// String returns the team's name in files and results.
func (t Team) String() string { return [Teams]string{"red", "green", "violet", "blue"}[t] }

func (t Team) bit() uint8 { return 1 << (t % Teams) }

func (t Team) enemies() uint8 { return (1<<Teams - 1) &^ t.bit() }

// Order is what a squad is told to do.
type Order uint8

// Attackers go for the furthest enemy, and defenders for the closest.
const (
	Attack Order = iota
	Defend
)

// String returns the order's name.
func (o Order) String() string { return [...]string{"attack", "defend"}[o] }

// Other returns the order that o is not.
func (o Order) Other() Order { return Defend - o }

// Squads is the number of squads in a team.
const Squads = 2

// Side is a team in battle.
type Side struct {
	Gold, Kills int
	Orders      [Squads]Order
	// Members counts the living drones of each squad.
	Members [Squads]int
	// Focus is the place of the drone that the whole team has turned on, or None.
	Focus int32
}

// Alive returns the number of drones left.
func (s *Side) Alive() int { return s.Members[0] + s.Members[1] }

// enrol puts a new drone in the smaller squad.
func (s *Side) enrol() (squad uint8) {
	if s.Members[1] < s.Members[0] {
		squad = 1
	}
	s.Members[squad]++
	return squad
}
