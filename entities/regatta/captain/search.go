package captain

import (
	"cmp"
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

// What mishaps cost, in rounds.
const (
	groundingCost = 3.0
	wreckCost     = 60.0 // for all of a ship's life
	sinkingCost   = 1e6
)

// node is where a line of moves leads.
type node struct {
	round   int // from now
	pose    regatta.Position
	heading physics.Vec
	sails   bool
	passed  int
	life    int

	parent  *node
	move    move
	cost    float64 // of the mishaps on the way
	rank    float64 // cost and the rounds still to sail
	towards physics.Vec
	planned bool // it follows the last round's best line
}

// search looks a few rounds ahead, keeping the most promising lines of each.
type search struct {
	*Captain
	ship    *regatta.Ship
	duties  regatta.Intent
	helm    *helm
	sailing *regatta.Sailing
	moves   []move
	wake    []regatta.Position
}

func (c *Captain) newSearch(ship *regatta.Ship, duties regatta.Intent) *search {
	return &search{
		Captain: c, ship: ship, duties: duties,
		helm:    newHelm(ship, c.sailors, c.chart.sea.Wind, c.skill),
		sailing: regatta.NewSailing(c.chart.sea, ship.Deck),
	}
}

func (s *search) root() *node {
	pose := s.ship.Position
	return &node{pose: pose, heading: physics.Heading(pose.Orientation), sails: s.ship.SailsRaised() > 0, life: s.ship.Life, planned: true}
}

// run returns the best line, of at least one move. It starts from the last
// round's, so the work of many rounds adds up.
func (s *search) run(r *route, plan []move) []move {
	root := s.root()
	_, root.towards = r.estimate(0, root.pose.Point(), root.heading)
	width := max(2, min(s.skill.width, s.skill.width*intricate/max(1, s.chart.corners)))
	beam := []*node{root}
	var children []node
	for depth := 0; depth < s.skill.depth && beam[0].passed < len(r.marks); depth++ {
		children = children[:0]
		for _, from := range beam {
			if from.passed == len(r.marks) {
				children = append(children, *from)
				continue
			}
			s.moves = s.moves[:0]
			follows := from.planned && depth < len(plan)
			if follows {
				s.moves = append(s.moves, plan[depth])
			}
			s.listMoves(r, from)
			for i, m := range s.moves {
				child := s.sail(from, m)
				child.planned = follows && i == 0
				s.judge(r, &child)
				children = append(children, child)
			}
		}
		beam = keepBest(children, width)
	}
	var line []move
	for n := beam[0]; n.parent != nil; n = n.parent {
		line = append(line, n.move)
	}
	slices.Reverse(line)
	return line
}

// intricate is the count of corners on the chart beyond which the search narrows.
const intricate = 300

func (s *search) listMoves(r *route, from *node) {
	at := from.pose.Point()
	speed := r.speed(from.heading) + r.strongest
	ahead := leg{at, from.heading, speed}
	blocked := !r.clear(&ahead)
	slow := blocked || from.round == 0 || r.marks[from.passed].Distance(at) < speed
	bearing := physics.Atan2(from.heading.Cross(from.towards), from.heading.Dot(from.towards))
	try := func(turn float64) { s.moves = s.helm.options(s.moves, from, turn, slow, &s.random) }

	try(bearing)
	try(float64(bearing * s.random.Between(1, 2)))
	spread := s.random.Between(0.03, 0.3)
	try(bearing + spread)
	try(bearing - spread)
	for _, turn := range s.helm.turns {
		// Far from any mark or reef, only turns towards the route are of use.
		if slow || math.Abs(turn-bearing) < 1 {
			try(turn)
		}
	}
	if blocked || from.round == 0 {
		s.moves = s.helm.escapes(s.moves, from)
	}
}

// sail plays one move. The first of a line is made as the crew can really make it.
func (s *search) sail(from *node, m move) node {
	to := node{round: from.round + 1, parent: from, move: m, sails: m.sails, passed: from.passed, life: from.life, cost: from.cost}
	drive := s.helm.drive(m)
	if from.round == 0 {
		drive = regatta.Muster(s.ship, s.sailors, s.helm.intent(m, s.duties)).Drive
		to.sails = drive.Sails > 0
	}
	var visit func(regatta.Position)
	if s.traffic.near(from.pose.Point(), from.round) {
		s.wake = s.wake[:0]
		visit = func(p regatta.Position) { s.wake = append(s.wake, p) }
	}
	var aground bool
	to.pose, aground = s.sailing.Round(from.pose, drive, visit)
	to.heading = physics.Heading(to.pose.Orientation)
	if aground {
		damage := regatta.ImpactDamage(s.sailing.Velocity(), to.life)
		to.cost += groundingCost + wreckCost*float64(damage)/float64(s.ship.Life)
		if to.life -= damage; to.life == 0 {
			to.cost += sinkingCost
		}
	}
	if visit != nil {
		to.cost += s.traffic.danger(from, s.wake, 2*s.sailing.Radius())
	}
	return to
}

func (s *search) judge(r *route, n *node) {
	at := n.pose.Point()
	if mark := r.marks[n.passed]; mark.TouchesCircle(at, s.sailing.Radius()) && s.sailing.HullAt(n.pose).Touches(mark.Shape) {
		n.passed++
	}
	n.rank = n.cost + float64(n.round)
	if n.passed < len(r.marks) {
		var left float64
		left, n.towards = r.estimate(n.passed, at, n.heading)
		n.rank += max(left, 1)
	}
}

// keepBest returns, best first, lines that differ from each other. The last
// round's line is always kept, and so are a few that have passed the most marks.
func keepBest(children []node, width int) []*node {
	order := make([]*node, len(children))
	most := 0
	for i := range children {
		order[i], most = &children[i], max(most, children[i].passed)
	}
	slices.SortStableFunc(order, func(a, b *node) int { return cmp.Compare(a.rank, b.rank) })
	var beam []*node
	leaders := 0
	for _, n := range order {
		leads := n.passed == most
		if n.planned || (len(beam) < width || leads && leaders <= width/4) && !slices.ContainsFunc(beam, n.resembles) {
			kept := *n
			beam = append(beam, &kept)
			if leads {
				leaders++
			}
		}
	}
	return beam
}

func (n *node) resembles(other *node) bool {
	const apart, aligned = 14.0, 0.985 // a distance, and the cosine of an angle
	return n.passed == other.passed && n.sails == other.sails &&
		n.pose.Point().Sub(other.pose.Point()).LenSq() < apart*apart && n.heading.Dot(other.heading) > aligned
}
