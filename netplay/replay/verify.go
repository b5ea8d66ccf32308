package replay

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"quintet/entities"
)

// ErrDiverged is wrapped when a replay's inputs do not give what it recorded.
var ErrDiverged = errors.New("the replay does not match the rules")

// Verify plays a replay's inputs from its setup, and checks every checksum,
// every snapshot and the result. A replay under other rules gives a
// *RulesError. Of views, it can check only that they load and end in the result.
func Verify(game entities.Game, replay *Replay) error {
	if err := replay.rulesError(game); err != nil {
		return err
	}
	reel, err := newReel(game, replay)
	if err != nil {
		return err
	}
	if replay.Views {
		err = verifyViews(reel)
	} else {
		err = verifyInputs(game, reel)
	}
	switch {
	case err != nil:
		return err
	case replay.Crashed:
		return nil
	case reel.match.State.Outcome() != replay.Outcome || xxhash.Sum64(replay.snapshots[len(replay.snapshots)-1].state) != replay.Checksum:
		return fmt.Errorf("%w: it ends with another result", ErrDiverged)
	}
	return nil
}

func verifyViews(reel *reel) error {
	for !reel.done() {
		if err := reel.skip(nil); err != nil {
			return err
		}
	}
	return nil
}

func verifyInputs(game entities.Game, reel *reel) (err error) {
	if reel.tick == 0 {
		// The start must follow from the setup, whatever the first snapshot says.
		if reel.match, err = entities.Begin(game, reel.replay.Setup); err != nil {
			return err
		}
	}
	checks, snapshots := reel.replay.checks, reel.replay.snapshots
	for {
		sound := reel.match.Tick() == reel.tick
		if len(checks) > 0 && checks[0].tick == reel.tick {
			sound, checks = sound && checks[0].sum == reel.match.Checksum(), checks[1:]
		}
		if len(snapshots) > 0 && snapshots[0].tick == reel.tick {
			reel.scratch = reel.match.Save(reel.scratch[:0])
			sound, snapshots = sound && bytes.Equal(snapshots[0].state, reel.scratch), snapshots[1:]
		}
		if !sound {
			return fmt.Errorf("%w: the state differs at tick %d", ErrDiverged, reel.tick)
		}
		if reel.done() {
			return nil
		}
		reel.step(nil)
	}
}
