package regatta

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"quintet/physics"
)

// widestAngle stands for any angle beyond it. All of them are ignored alike.
const widestAngle = 1e9

// replyItem is an action as a cockpit wrote it. Other keys are ignored, and a
// missing distance or angle is 0.
type replyItem struct {
	Sailor   json.RawMessage `json:"sailorId"`
	Type     string          `json:"type"`
	DX       json.RawMessage `json:"xdistance"`
	DY       json.RawMessage `json:"ydistance"`
	Rotation json.RawMessage `json:"rotation"`
	Angle    json.RawMessage `json:"angle"`
}

// ParseReply reads a cockpit's answer to nextRound. An error says why its ship
// is to be put out as InvalidJSON.
func ParseReply(reply []byte) ([]Action, error) {
	var items []replyItem
	err := json.Unmarshal(reply, &items)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the reply is not JSON: %w at byte %d of %.40q", syntax, syntax.Offset, reply)
	}
	if err != nil || items == nil {
		return nil, fmt.Errorf("the reply is not an array of actions: %.40q", reply)
	}
	if len(items) > MaxActions {
		return nil, fmt.Errorf("the reply has %d actions, and the limit is %d", len(items), MaxActions)
	}
	actions := make([]Action, len(items))
	for i, item := range items {
		if actions[i], err = item.action(); err != nil {
			return nil, fmt.Errorf("action %d of the reply: %w", i, err)
		}
	}
	return actions, nil
}

func (item replyItem) action() (Action, error) {
	var a Action
	for a.Type.String() != item.Type {
		if a.Type++; a.Type > Fire {
			return a, fmt.Errorf("unknown type %.40q", item.Type)
		}
	}
	if absent(item.Sailor) {
		return a, errors.New("no sailorId")
	}
	err := readWhole("sailorId", item.Sailor, &a.Sailor)
	switch a.Type {
	case Move:
		err = cmp.Or(err, readWhole("xdistance", item.DX, &a.DX), readWhole("ydistance", item.DY, &a.DY))
	case Steer:
		err = cmp.Or(err, readAngle("rotation", item.Rotation, &a.Angle))
	case Aim:
		err = cmp.Or(err, readAngle("angle", item.Angle, &a.Angle))
	}
	return a, err
}

func absent(raw json.RawMessage) bool { return raw == nil || string(raw) == "null" }

// readWhole coerces as the official referee's Jackson does: 1.5 is cut to 1 and
// "1" is read, but "1.0" is refused.
func readWhole(key string, raw json.RawMessage, n *int32) error {
	if absent(raw) {
		return nil
	}
	text, err := strconv.Unquote(string(raw))
	if err == nil {
		_, err = strconv.Atoi(text)
	} else {
		text, err = string(raw), nil
	}
	value, notNumber := strconv.ParseFloat(text, 64)
	if err != nil || notNumber != nil || math.Abs(value) > math.MaxInt32 {
		return fmt.Errorf("%s is %.40s, not a whole number", key, raw)
	}
	*n = int32(value)
	return nil
}

// readAngle takes "NaN", which Jackson writes for a failed sum, as too wide.
func readAngle(key string, raw json.RawMessage, angle *float64) error {
	if absent(raw) {
		return nil
	}
	text, err := strconv.Unquote(string(raw))
	if err != nil {
		text = string(raw)
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%s is %.40s, not a number", key, raw)
	}
	*angle = storable(value)
	return nil
}

// storable returns an angle that a command can carry, and that is ruled on alike.
func storable(angle float64) float64 {
	if math.IsNaN(angle) {
		return widestAngle
	}
	return physics.Clamp(angle, -widestAngle, widestAngle)
}
