package entities

import "quintet/physics"

// EventKind tells one game's events apart.
type EventKind uint8

// Event is something that happened in a tick. Sound, particles and logs hang on
// events; the rules never read them.
type Event struct {
	Kind EventKind
	Seat Seat
	// Private keeps an event of a secret game from everyone but Seat.
	Private bool
	ID      int32 // which ball, drone or vessel
	Value   int32
	At      physics.Vec
	Note    string
}

// Events collects the events of a tick. A nil *Events drops them.
type Events []Event

// Emit adds an event.
func (e *Events) Emit(event Event) {
	if e != nil {
		*e = append(*e, event)
	}
}

// AppendSeenBy appends the events that a seat, or a Watcher, may know of.
func (e Events) AppendSeenBy(seen []Event, seat Seat) []Event {
	for _, event := range e {
		if !event.Private || (event.Seat == seat && seat != Watcher) {
			seen = append(seen, event)
		}
	}
	return seen
}
