package input

import (
	"slices"

	"quintet/physics"
)

type hotspot struct {
	area   physics.Rect
	action Action
}

// AddHotspot makes pressing on area hold an action, which need not have a
// binding. Widgets add theirs as they are drawn, and later ones lie on top.
func (s *State) AddHotspot(area physics.Rect, action Action) {
	s.hotspots = append(s.hotspots, hotspot{area, action})
}

// ClearHotspots forgets what was drawn so far: a new frame, or a dialog, covers it.
func (s *State) ClearHotspots() { s.hotspots = s.hotspots[:0] }

// Hovers reports whether the mouse is over area.
func (s *State) Hovers(area physics.Rect) bool {
	return s.Device == Keyboard && area.Contains(s.Pointer.At)
}

func (s *State) hotspotAt(at physics.Vec) Action {
	for _, spot := range slices.Backward(s.hotspots) {
		if spot.area.Contains(at) {
			return spot.action
		}
	}
	return ""
}

// HotspotPress returns where the finger or mouse that holds a hotspot's action is now.
func (s *State) HotspotPress(action Action) (physics.Vec, bool) {
	for _, c := range s.contacts.list {
		if c.hotspot == action {
			return c.at, true
		}
	}
	return physics.Vec{}, false
}
