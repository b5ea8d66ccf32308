package netplay

import "quintet/entities"

// News gathers what a session will tell in the frames after its next Update,
// so that what happens between two Updates is told exactly once.
type News struct {
	Events            entities.Events
	Corrected, Jumped bool

	told Frame
}

// Publish ends an Update: what was gathered becomes the frame's.
func (n *News) Publish() {
	spare := n.told.Events[:0]
	n.told = Frame{Events: n.Events, Corrected: n.Corrected, Jumped: n.Jumped}
	n.Events, n.Corrected, n.Jumped = spare, false, false
}

// Frame returns a frame of the match with what was last published.
func (n *News) Frame(match *entities.Match) Frame {
	frame := n.told
	frame.Match = match
	return frame
}
