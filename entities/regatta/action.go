package regatta

import "encoding/json"

// ActionType is what a sailor is asked to do.
type ActionType uint8

// The actions, in the order that they are carried out.
const (
	Move ActionType = iota
	Row
	RaiseSail
	LowerSail
	Steer
	KeepWatch
	Aim
	Reload
	Fire
)

// String returns the official name.
func (t ActionType) String() string {
	return [...]string{"MOVING", "OAR", "LIFT_SAIL", "LOWER_SAIL", "TURN", "USE_WATCH", "AIM", "RELOAD", "FIRE"}[t]
}

// Fitting returns what the sailor must stand at. A move needs nothing.
func (t ActionType) Fitting() FittingType {
	return [...]FittingType{"", Oar, Sail, Sail, Rudder, Watch, Cannon, Cannon, Cannon}[t]
}

// Action is one item of a cockpit's reply.
type Action struct {
	Sailor int32
	Type   ActionType
	// DX and DY are the cells of a Move.
	DX, DY int32
	// Angle is the rotation of a Steer or the angle of an Aim.
	Angle float64
}

// MarshalJSON writes the action as a cockpit would.
func (a Action) MarshalJSON() ([]byte, error) {
	out := struct {
		Sailor   int32    `json:"sailorId"`
		Type     string   `json:"type"`
		DX       *int32   `json:"xdistance,omitzero"`
		DY       *int32   `json:"ydistance,omitzero"`
		Rotation *float64 `json:"rotation,omitzero"`
		Angle    *float64 `json:"angle,omitzero"`
	}{Sailor: a.Sailor, Type: a.Type.String()}
	switch a.Type {
	case Move:
		out.DX, out.DY = &a.DX, &a.DY
	case Steer:
		out.Rotation = &a.Angle
	case Aim:
		out.Angle = &a.Angle
	}
	return json.Marshal(out)
}

// Cause is why an action was ignored.
type Cause uint8

// Done means that it was not.
const (
	Done Cause = iota
	NoSuchSailor
	AlreadyMoved
	TooFar
	OffDeck
	SailorBusy
	NotAtPost
	PostTaken
	AlreadyRaised
	AlreadyLowered
	AngleTooWide
	AlreadyLoaded
	NotLoaded
	JustLoaded
)

func (c Cause) String() string {
	return [...]string{
		Done:           "done",
		NoSuchSailor:   "no such sailor on this ship",
		AlreadyMoved:   "the sailor has already moved",
		TooFar:         "a move is at most 5 cells",
		OffDeck:        "the move ends off the deck",
		SailorBusy:     "the sailor has already acted",
		NotAtPost:      "the sailor does not stand at such a post",
		PostTaken:      "another sailor has used that post",
		AlreadyRaised:  "the sail is already up",
		AlreadyLowered: "the sail is already down",
		AngleTooWide:   "the angle is beyond π/4",
		AlreadyLoaded:  "the cannon is already loaded",
		NotLoaded:      "the cannon is not loaded",
		JustLoaded:     "the cannon was loaded this round",
	}[c]
}

// Ruling is an action with what the referee made of it.
type Ruling struct {
	Action
	Cause Cause
}
