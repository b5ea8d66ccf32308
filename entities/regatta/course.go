package regatta

import "encoding/json"

// Course is the sea, the goal and the ship that every team gets.
type Course struct {
	Title    string
	Goal     Goal
	Ship     Model
	Starts   []Position
	Wind     Wind
	Entities []Entity // reefs and streams
	MaxRound int
	// The size of every crew is drawn once, between these.
	MinCrew, MaxCrew int
	// Unknown has the keys of the file that mean nothing here, for whoever writes it back.
	Unknown []UnknownKey
}

// UnknownKey is a key with its JSON value, in the named object or, if Object is empty, at the top.
type UnknownKey struct{ Object, Key, Value string }

// Model is a ship before it is launched.
type Model struct {
	Name     string
	Life     int
	Deck     Deck
	Fittings []Fitting
}

// Mode is what the ships are out to do.
type Mode string

// The modes of the official formats.
const (
	Regatta Mode = "REGATTA"
	Battle  Mode = "BATTLE"
)

// Goal is the mode and, in a regatta, the checkpoints in order.
type Goal struct {
	Mode        Mode         `json:"mode"`
	Checkpoints []Checkpoint `json:"checkpoints,omitempty"`
}

// Checkpoint is passed when the hull touches it at the end of a round.
type Checkpoint struct {
	Position Position `json:"position"`
	Shape    Shape    `json:"shape"`
}

// Wind blows towards its orientation.
type Wind struct {
	Orientation float64 `json:"orientation"`
	Strength    float64 `json:"strength"`
}

// EntityType names a kind of thing at sea.
type EntityType string

// What a ship can see.
const (
	Reef      EntityType = "reef"
	Stream    EntityType = "stream"
	OtherShip EntityType = "ship"
)

// Entity is a reef, a stream or another ship.
type Entity struct {
	Type     EntityType `json:"type"`
	Position Position   `json:"position"`
	Shape    Shape      `json:"shape"`
	// Strength is a stream's speed, along its position's orientation.
	Strength float64 `json:"strength,omitzero"`
	// Life is a ship's.
	Life int `json:"life,omitzero"`
}

// MarshalJSON gives even a still stream its strength.
func (e Entity) MarshalJSON() ([]byte, error) {
	type plain Entity
	if e.Type != Stream {
		return json.Marshal(plain(e))
	}
	return json.Marshal(struct {
		plain
		Strength float64 `json:"strength"`
	}{plain(e), e.Strength})
}
