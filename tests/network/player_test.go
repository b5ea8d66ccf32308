package network

import (
	"encoding/json"
	"os"
	"time"

	"quintet/entities"
	"quintet/entities/arkanoid"
	"quintet/internal/games"
	"quintet/netplay"
	"quintet/netplay/client"
	"quintet/netplay/invite"
)

// playerEnv makes the test binary a player of the room at a link.
const playerEnv = "QUINTET_TEST_PLAYER"

// A player holds a key for half of each pressEvery frames, from firstPress until the match is nearly over.
const pressEvery, firstPress, lastSeconds = 24, 60, 1

// report is a line that a player process prints: once as it starts to play, and once at the end.
type report struct {
	Checksum uint64
	Balls    int
	// Presses counts the keys pressed, and Shown those whose paddle was moving on the next frame.
	Presses, Shown int
	Stalled        bool
}

func playArkanoid(link string) error {
	address, err := invite.Parse(link)
	if err != nil {
		return err
	}
	room := client.Join(games.Catalog(), address, client.Options{})
	defer room.Close()
	var result report
	var key entities.Held
	out, frames := json.NewEncoder(os.Stdout), 0
	for range time.Tick(frameTime) {
		room.Update(frameTime)
		if err := room.Err(); err != nil {
			return err
		}
		var frame netplay.Frame
		if room.Read(func(f netplay.Frame) { frame = f }); frame.Match == nil {
			continue
		}
		state, seat := frame.Match.State.(*arkanoid.State), frame.Mine.First()
		if state.Outcome().Over {
			result.Checksum = frame.Match.Checksum()
			break
		}
		paddle := state.Paddles[seat]
		for _, held := range frame.Ahead {
			paddle.Move(held)
		}
		result.Balls = max(result.Balls, len(state.Balls))
		result.Stalled = result.Stalled || frame.Link.Trouble == netplay.Stalled
		if frames++; frames == firstPress {
			_ = out.Encode(result)
		}
		ticksLeft := 60*(state.Stage().Time-lastSeconds) - frame.Match.Tick() - len(frame.Ahead)
		switch beat := frames % pressEvery; {
		case frames < firstPress:
		case beat == 0 && paddle.X < arkanoid.FieldSize/2:
			key = arkanoid.Right
		case beat == 0:
			key = arkanoid.Left
		case beat == pressEvery/2:
			key = 0
		case beat == 1 && key != 0 && ticksLeft > 0 && frame.Link.Trouble <= netplay.Stalled:
			result.Presses++
			if paddle.X != paddle.LastX && paddle.X > paddle.LastX == (key == arkanoid.Right) {
				result.Shown++
			}
		}
		room.Submit(entities.Input{Seat: seat, Held: key | arkanoid.Launch})
	}
	return out.Encode(result)
}
