package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"quintet/entities/battleship"
	"quintet/internal/store"
	"quintet/netplay/duel"
	"quintet/netplay/replay"
)

// tournament is the games of one duel command.
type tournament struct {
	*duelCommand
	env    *environment
	config duel.Config
	meet   duel.Meet
	played int
	tally  [duel.Drawn + 1]int
}

// next returns a game with a seed of its own, so that one fleet says nothing of the next.
func (t *tournament) next() (*duel.Duel, error) {
	t.config.Seed = rand.Uint64()
	return duel.New(t.config)
}

func (t *tournament) playByBot(ctx context.Context) error {
	for range t.Games {
		game, err := t.next()
		if err != nil {
			return err
		}
		err = game.Play(ctx, t.meet)
		if err := t.finish(game.Result(), err); err != nil {
			return err
		}
	}
	return nil
}

// finish prints a game's result and keeps its replay, also if it broke off.
func (t *tournament) finish(result duel.Result, broken error) error {
	number := t.played + 1
	if result.Verdict != duel.Unfinished {
		t.played++
		t.tally[result.Verdict]++
		verdict := map[duel.Verdict]string{duel.Won: "won", duel.Lost: "lost", duel.Drawn: "drew"}[result.Verdict]
		fmt.Fprintf(t.env.stdout, "game %d: %s against %q in %s\n", number, verdict, result.Opponent, counted(result.Rounds, "round"))
	}
	var err error
	// A long tournament of bots would push a player's own matches out of the recent replays.
	if t.Record != "" || !t.Bot || number == t.Games || broken != nil {
		err = t.keep(result.Replay, number)
	}
	if broken != nil && result.Replay != nil {
		return fmt.Errorf("game %d, round %d: %w", number, result.Rounds+1, broken)
	}
	return cmp.Or(broken, err)
}

func (t *tournament) keep(recorded *replay.Replay, number int) error {
	if recorded == nil {
		return nil
	}
	if name := t.Record; name != "" {
		if extension := filepath.Ext(name); t.Games > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), number, extension)
		}
		return writeReplay(name, recorded)
	}
	var file bytes.Buffer
	if err := replay.Write(&file, recorded); err != nil {
		return err
	}
	recent := store.Open()
	err := recent.AddReplay(battleship.Name, file.Bytes())
	if store.WriteFailed(err) {
		return err
	}
	if kept, _ := recent.Replays(); len(kept) > 0 {
		fmt.Fprintln(t.env.stderr, "replay:", kept[0].File)
	}
	return nil
}
