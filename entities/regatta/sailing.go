package regatta

import (
	"math"

	"quintet/physics"
)

// Drive is what a crew's work adds up to in one round.
type Drive struct {
	Oars     float64 // speed along the heading
	Sails    float64 // the share that is raised
	Rotation float64
}

// Drive returns what so many rowers, raised sails and that much rudder give this ship.
func (s *Ship) Drive(port, starboard, sails int, rudder float64) Drive {
	oars := float64(max(1, s.Count(Oar)))
	return Drive{
		Oars:     OarSpeed * float64(port+starboard) / oars,
		Sails:    float64(sails) / float64(max(1, s.Count(Sail))),
		Rotation: math.Pi*float64(starboard-port)/oars + rudder,
	}
}

// Sailing moves one hull through the substeps of a round. It is the one
// movement routine, for the referee and for whoever predicts it.
type Sailing struct {
	// Steps is the number of substeps in a round. Fewer than Substeps give a
	// quicker and rougher prediction.
	Steps int

	sea         *Sea
	model, hull *physics.Shape
	radius      float64 // of the circle round the hull

	drive         Drive
	now, before   pose
	velocity      physics.Vec // of the last substep, for a whole round
	turn          physics.Vec // the heading of one substep's rotation
	sailed        float64
	reefs, flows  []neighbour
	gatheredUntil float64
	ids           []int32
}

type pose struct {
	at, heading physics.Vec
	made        int // substeps
}

// neighbour is a reef or a stream nearby. Whether the hull touches it cannot
// change until the ship has sailed as far as its edge, which spares most tests.
type neighbour struct {
	id       int32
	touching bool
	until    float64
}

// lookAround is how far the ship sails on one query of the sea's index.
const lookAround = 2 * OarSpeed

// NewSailing returns the routine for a ship with the given deck.
func NewSailing(sea *Sea, deck Deck) *Sailing {
	model := deck.Hull().Solid(Position{})
	return &Sailing{Steps: Substeps, sea: sea, model: model, hull: model.Clone(), radius: model.Bounds().Max.Len()}
}

// Radius returns the distance from the ship's centre to its corners.
func (m *Sailing) Radius() float64 { return m.radius }

// Velocity returns that of the last substep tried, over a whole round.
func (m *Sailing) Velocity() physics.Vec { return m.velocity }

// HullAt returns the hull at a position. The shape is reused by the next call.
func (m *Sailing) HullAt(p Position) *physics.Shape {
	m.hull.Place(m.model, p.Point(), physics.Heading(p.Orientation))
	return m.hull
}

// Round sails a round with no other ship about. It returns where that ends and
// whether a reef cut it short. visit, if not nil, is shown each substep's end.
func (m *Sailing) Round(from Position, drive Drive, visit func(Position)) (end Position, aground bool) {
	m.begin(from, drive)
	for m.now.made < m.Steps {
		m.advance()
		if _, aground = m.reefTouched(); aground {
			m.undo()
			break
		}
		if visit != nil {
			visit(m.position(from))
		}
	}
	return m.position(from), aground
}

func (m *Sailing) begin(from Position, drive Drive) {
	m.drive, m.turn = drive, physics.Heading(drive.Rotation/float64(m.Steps))
	m.now = pose{at: from.Point(), heading: physics.Heading(from.Orientation)}
	m.sailed = 0
	m.gather()
}

// advance makes one substep: forwards, and then the turn.
func (m *Sailing) advance() {
	m.before = m.now
	speed := m.drive.Oars + float64(m.drive.Sails*m.sea.wind.Dot(m.now.heading))
	m.velocity = m.now.heading.Scale(speed)
	for i := range m.flows {
		if stream := &m.flows[i]; m.touches(stream) {
			m.velocity = m.velocity.Add(m.sea.flows[stream.id])
		}
	}
	step := physics.V(m.velocity.X/float64(m.Steps), m.velocity.Y/float64(m.Steps))
	m.now = pose{m.now.at.Add(step), m.now.heading.Turn(m.turn), m.now.made + 1}
	if m.sailed += math.Abs(step.X) + math.Abs(step.Y); m.sailed > m.gatheredUntil {
		m.gather()
	}
}

func (m *Sailing) undo() { m.now = m.before }

// position keeps the heading as a signed remainder of a turn, like the official referee.
func (m *Sailing) position(from Position) Position {
	heading := from.Orientation + m.drive.Rotation*float64(m.now.made)/float64(m.Steps)
	if math.Abs(heading) >= 2*math.Pi {
		heading = math.Mod(heading, 2*math.Pi)
	}
	return At(m.now.at, heading)
}

func (m *Sailing) reefTouched() (id int32, touched bool) {
	for i := range m.reefs {
		if m.touches(&m.reefs[i]) {
			return m.reefs[i].id, true
		}
	}
	return 0, false
}

func (m *Sailing) gather() {
	m.gatheredUntil = m.sailed + lookAround
	m.ids = m.sea.Near(physics.Rect{Min: m.now.at, Max: m.now.at}.Grow(lookAround+m.radius), m.ids)
	m.reefs, m.flows = m.reefs[:0], m.flows[:0]
	for _, id := range m.ids {
		gap := m.sea.Solid(id).Bounds().Nearest(m.now.at).Sub(m.now.at).Len() - m.radius
		if near := (neighbour{id: id, until: m.sailed + gap}); m.sea.Entities[id].Type == Reef {
			m.reefs = append(m.reefs, near)
		} else {
			m.flows = append(m.flows, near)
		}
	}
}

func (m *Sailing) touches(n *neighbour) bool {
	if m.sailed >= n.until {
		m.measure(n)
	}
	return n.touching
}

func (m *Sailing) measure(n *neighbour) {
	shape := m.sea.Solid(n.id)
	gap := shape.NearestOnEdge(m.now.at).Sub(m.now.at).Len()
	if n.touching = shape.Contains(m.now.at); !n.touching {
		gap -= m.radius
		n.touching = gap <= 0 && m.placedHull().Touches(shape)
	}
	n.until = m.sailed + gap
}

func (m *Sailing) placedHull() *physics.Shape {
	m.hull.Place(m.model, m.now.at, m.now.heading)
	return m.hull
}
