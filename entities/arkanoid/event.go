package arkanoid

import (
	"fmt"

	"quintet/entities"
	"quintet/physics"
)

// The events of a match. An event's Seat is the colour of its ball, block or
// paddle, and Watcher if that has none.
const (
	// ID is the ball.
	BallPainted entities.EventKind = iota
	BouncedX
	BouncedY
	BallReturned
	BallServed
	BallLost
	BallRecalled
	BallEvicted

	// ID is the block, and Value the lives that it has left.
	BlockHit
	BlockWithstood
	BlockBroken
	BlockPainted
	BlockHealed
	BlockGrown
	Exploded
	SpecialHit
	SpecialAppeared

	// Value is the Extra.
	ExtraDropped
	ExtraCaught
	ExtraEnded

	ShotFired
	Counted      // Value is the seconds until the serve
	LifeLost     // Value is the lives left
	StageBegun   // ID is the stage's index
	StageCleared // ID is the stage's index, and Value the points for it
)

// Describe returns the text form of an event.
func Describe(event entities.Event) string {
	switch event.Kind {
	case BallPainted, BouncedX, BouncedY, BallReturned, BallServed, BallLost, BallRecalled, BallEvicted:
		codes := [...]string{"cc", "c0", "c1", "returned", "served", "lost", "recalled", "evicted"}
		return fmt.Sprintf("ball-%d-%s", event.ID, codes[event.Kind-BallPainted])
	case BlockHit, BlockWithstood, BlockBroken, BlockPainted, BlockHealed, BlockGrown, Exploded:
		codes := [...]string{"gs", "withstood", "broken", "painted", "healed", "grown", "exploded"}
		return fmt.Sprintf("block-%d-%s", event.ID, codes[event.Kind-BlockHit])
	case SpecialHit:
		return fmt.Sprintf("be-%d-gs", event.ID)
	case SpecialAppeared:
		return "new-be"
	case ExtraDropped, ExtraCaught, ExtraEnded:
		codes := [...]string{"dropped", "caught", "ended"}
		return fmt.Sprintf("extra-%s-%s", (Extra(event.Value) % ExtraCount).Traits().Name, codes[event.Kind-ExtraDropped])
	case ShotFired:
		return "shot-" + Colour(event.Seat).String()
	case Counted:
		return fmt.Sprintf("serve-in-%d", event.Value)
	case LifeLost:
		return "life-lost"
	case StageBegun:
		return fmt.Sprintf("stage-%d-begun", event.ID+1)
	case StageCleared:
		return fmt.Sprintf("stage-%d-cleared", event.ID+1)
	}
	return fmt.Sprintf("event-%d", event.Kind)
}

func (s *State) emit(kind entities.EventKind, colour Colour, id, value int, at physics.Vec) {
	s.events.Emit(entities.Event{Kind: kind, Seat: colour.Seat(), ID: int32(id), Value: int32(value), At: at})
}

func (s *State) emitBall(kind entities.EventKind, ball *Ball) {
	s.emit(kind, ball.Colour, int(ball.ID), 0, ball.At)
}

func (s *State) emitBlock(kind entities.EventKind, id int) {
	s.emit(kind, s.Blocks[id].Colour, id, int(s.Blocks[id].Lives), s.BlockBox(id).Centre())
}

func centre() physics.Vec { return physics.V(FieldSize/2, FieldSize/2) }
