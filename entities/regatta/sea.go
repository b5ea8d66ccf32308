package regatta

import "quintet/physics"

// The sea's index starts with cells of this size, and doubles them until a
// shape is in so many on average, so that huge shapes cannot fill the memory.
const (
	leastCell     = 500.0
	cellsPerShape = 16
)

// Sea is the wind with the reefs and streams of a course, or with those that a
// captain has seen. It never changes, so goroutines may share it.
type Sea struct {
	Entities []Entity
	Wind     Wind

	index *physics.Index
	wind  physics.Vec
	flows []physics.Vec // of each entity; zero for a reef
}

// NewSea indexes reefs and streams.
func NewSea(things []Entity, wind Wind) *Sea {
	sea := &Sea{Entities: things, Wind: wind, wind: physics.Heading(wind.Orientation).Scale(wind.Strength)}
	shapes := make([]*physics.Shape, len(things))
	for i, thing := range things {
		shapes[i] = thing.Shape.Solid(thing.Position)
		sea.flows = append(sea.flows, physics.Heading(thing.Position.Orientation).Scale(thing.Strength))
	}
	cell := leastCell
	for cellsCovered(shapes, cell) > float64(cellsPerShape*len(shapes)) {
		cell *= 2
	}
	sea.index = physics.NewIndex(shapes, cell)
	return sea
}

func cellsCovered(shapes []*physics.Shape, cell float64) float64 {
	cells := 0.0
	for _, shape := range shapes {
		cells += float64((shape.Bounds().Width()/cell + 1) * (shape.Bounds().Height()/cell + 1))
	}
	return cells
}

// Solid returns the outline of the entity with the given place in Entities.
func (s *Sea) Solid(id int32) *physics.Shape { return s.index.Shape(id) }

// Flow returns the velocity of the stream with the given place in Entities.
func (s *Sea) Flow(id int32) physics.Vec { return s.flows[id] }

// Near returns the places in Entities of those whose bounds overlap an area.
// It reuses the memory of ids.
func (s *Sea) Near(area physics.Rect, ids []int32) []int32 { return s.index.Near(area, ids) }

// Within returns the entities that touch a circle.
func (s *Sea) Within(centre physics.Vec, radius float64) []Entity {
	found := []Entity{}
	for _, id := range s.Near(physics.Rect{Min: centre, Max: centre}.Grow(radius), nil) {
		if s.Solid(id).TouchesCircle(centre, radius) {
			found = append(found, s.Entities[id])
		}
	}
	return found
}
