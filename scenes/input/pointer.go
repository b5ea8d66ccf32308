package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quintet/physics"
)

const mouseID ebiten.TouchID = -1

const (
	clickSlop = 12.0 // how far a press may wander and still be a click
	wheelZoom = 1.15 // for one notch
)

// Pointer is the mouse or the first finger, in the units of the screen.
type Pointer struct {
	At    physics.Vec
	Moved bool
	// Drag is how far it went in this frame while it was down.
	Drag physics.Vec
	// Clicked is a release close to where it was pressed.
	Down, Pressed, Released, Clicked bool
	// Secondary is a press of the right button, and SecondaryDown holds while it does.
	Secondary, SecondaryDown bool
	// Wheel is in notches, positive upwards. Zoom is the same, or a pinch, as a factor.
	Wheel, Zoom float64
}

// contact is a finger, or the mouse while its button is down.
type contact struct {
	id              ebiten.TouchID
	start, at, last physics.Vec
	fresh, wandered bool
	hotspot         Action // what it came down on, if anything
}

type contacts struct {
	list   []contact
	ids    []ebiten.TouchID
	cursor physics.Vec
	known  bool // the cursor has been read before
}

// Touches returns where the fingers, or the pressed mouse, are, hotspots aside.
func (s *State) Touches() []physics.Vec {
	var touches []physics.Vec
	for _, c := range s.contacts.list {
		if c.hotspot == "" {
			touches = append(touches, c.at)
		}
	}
	return touches
}

func (s *State) readPointer(scale float64) {
	_, wheel := ebiten.Wheel()
	wheel = physics.Clamp(wheel, -2, 2) // Browsers count pixels, not notches.
	s.Pointer = Pointer{
		At: s.Pointer.At, Wheel: wheel, Zoom: math.Pow(wheelZoom, wheel),
		Secondary:     inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		SecondaryDown: ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
	}
	cursor := physics.V(ebiten.CursorPositionF()).Scale(1 / scale)
	if cursor != s.contacts.cursor && !math.IsNaN(cursor.X) {
		// Where the mouse lies when the window opens is no choice of the player's.
		s.contacts.cursor, s.Pointer.At, s.Pointer.Moved = cursor, cursor, s.contacts.known
	}
	s.contacts.known = true
	s.trackContacts(scale)

	var free []contact
	for _, c := range s.contacts.list {
		if c.hotspot != "" {
			s.down[c.hotspot] = true
		} else {
			free = append(free, c)
		}
	}
	if len(free) == 0 {
		return
	}
	first := free[0]
	s.Pointer.Moved = s.Pointer.Moved || first.at != s.Pointer.At
	s.Pointer.At, s.Pointer.Drag = first.at, first.at.Sub(first.last)
	s.Pointer.Down, s.Pointer.Pressed = true, first.fresh
	if len(free) > 1 {
		s.Pointer.Zoom = max(1, first.at.Sub(free[1].at).Len()) / max(1, first.last.Sub(free[1].last).Len())
	}
}

func (s *State) trackContacts(scale float64) {
	ids := ebiten.AppendTouchIDs(s.contacts.ids[:0])
	if len(ids) > 0 {
		s.Device = Touch
	} else if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		ids, s.Device = append(ids, mouseID), Keyboard
	}
	s.contacts.ids = ids

	s.contacts.list = slices.DeleteFunc(s.contacts.list, func(c contact) bool {
		lifted := !slices.Contains(ids, c.id)
		if lifted && c.hotspot == "" {
			s.Pointer.Released, s.Pointer.Clicked = true, !c.wandered
		}
		return lifted
	})
	for _, id := range ids {
		at := s.contacts.cursor
		if id != mouseID {
			at = physics.V(ebiten.TouchPositionF(id)).Scale(1 / scale)
		}
		i := slices.IndexFunc(s.contacts.list, func(c contact) bool { return c.id == id })
		if i < 0 {
			s.contacts.list = append(s.contacts.list, contact{id: id, start: at, at: at, last: at, fresh: true, hotspot: s.hotspotAt(at)})
			continue
		}
		c := &s.contacts.list[i]
		c.last, c.at, c.fresh = c.at, at, false
		c.wandered = c.wandered || len(ids) > 1 || at.Sub(c.start).Len() > clickSlop
	}
}
