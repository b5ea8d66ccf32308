package engine

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/physics"
	"quintet/tests/samples"
)

// patience is how long a few ticks may take on a loaded machine before they count as a hang.
const patience = 30 * time.Second

// moment is a true snapshot, and a true command from about then if the game has any.
type moment struct{ snapshot, command []byte }

func momentsOf(t testing.TB, sample samples.Sample) []moment {
	t.Helper()
	match := sample.Begin(t)
	length := sample.Length(match)
	moments := []moment{{snapshot: match.Save(nil)}}
	require.NoError(t, samples.Play(t.Context(), match, length, func(inputs []entities.Input, _ []entities.Event) {
		for _, input := range inputs {
			if last := &moments[len(moments)-1]; input.IsCommand() && last.command == nil {
				last.command = bytes.Clone(input.Command)
			}
		}
		if match.Tick()%(length/4) == 0 {
			moments = append(moments, moment{snapshot: match.Save(nil)})
		}
	}))
	return moments
}

// endure loads a snapshot and, if the game accepts it, does with it all that the
// engine would. It reports whether it was accepted, or else a panic or a hang.
func endure(ctx context.Context, match *entities.Match, m moment, held entities.Held) (loaded bool, err error) {
	type result struct {
		loaded bool
		err    error
	}
	done := make(chan result, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- result{err: fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
			}
		}()
		loaded := match.Load(m.snapshot, match.Game.Info().Rules) == nil
		if loaded {
			exercise(ctx, match, m.command, held)
		}
		done <- result{loaded: loaded}
	}()
	select {
	case r := <-done:
		return r.loaded, r.err
	case <-time.After(patience):
		return false, fmt.Errorf("still running after %v", patience)
	}
}

func exercise(ctx context.Context, match *entities.Match, command []byte, held entities.Held) {
	runner := entities.NewRunner(match)
	defer runner.Close()
	runner.OnTick = func(_ []entities.Input, events []entities.Event) {
		for _, event := range events {
			match.Game.Describe(event)
		}
	}
	runner.StepNow(ctx)
	var inputs []entities.Input
	for seat := range entities.Seat(len(match.Setup.Players)) {
		inputs = append(inputs, entities.Input{Seat: seat, Held: held}, entities.Input{Seat: seat, Command: command})
		match.SaveView(nil, seat)
	}
	var events entities.Events
	match.Step(inputs, &events)
	runner.OnTick(inputs, events)
	runner.StepNow(ctx)
	match.SaveView(nil, entities.Watcher)
	if reporter, ok := match.State.(entities.Reporter); ok {
		_, _ = reporter.Report() // It may refuse a strange state.
	}
}

// mutate changes data in ways that often still load: small numbers, large ones and extreme floats.
func mutate(r *physics.Rand, data []byte) []byte {
	data = bytes.Clone(data)
	for range 1 + r.IntN(2) {
		if len(data) == 0 {
			return binary.AppendUvarint(nil, r.Uint64()>>r.IntN(64))
		}
		at := r.IntN(len(data))
		if r.Chance(0.5) {
			at = r.IntN(min(len(data), 64)) // Counters and kinds tend to come first.
		}
		switch r.IntN(5) {
		case 0:
			data[at] = byte(r.IntN(8))
		case 1:
			data[at] ^= 1 << r.IntN(8)
		case 2:
			data[at] = byte(r.Uint64())
		case 3:
			data = slices.Replace(data, at, at+1, binary.AppendVarint(nil, int64(r.Uint64())>>r.IntN(64))...)
		default:
			extremes := []float64{0, 1e-300, 1e6, -1e6, 1e15, -1e15}
			copy(data[at:], binary.LittleEndian.AppendUint64(nil, math.Float64bits(extremes[r.IntN(len(extremes))])))
		}
	}
	return data
}

func TestMutatedSnapshotsAndCommandsNeverCrashAGame(t *testing.T) {
	for _, sample := range samples.Main(t, games.Catalog()) {
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			moments, match := momentsOf(t, sample), sample.Begin(t)
			r := physics.Rand(sample.Setup.Seed)
			mutants, accepted := min(max(sample.Length(match), 100), 400), 0
			for i := range mutants {
				m, onlyCommand := moments[r.IntN(len(moments))], i%4 == 0
				if m.command = mutate(&r, m.command); !onlyCommand {
					m.snapshot = mutate(&r, m.snapshot)
				}
				loaded, err := endure(t.Context(), match, m, entities.Held(r.Uint64()))
				require.NoError(t, err, "mutant %d", i)
				require.True(t, loaded || !onlyCommand, "a true snapshot must load, also after one that did not")
				if loaded && !onlyCommand {
					accepted++
				}
			}
			require.Positive(t, accepted, "no mutated snapshot got as far as the rules")
		})
	}
}

// The fuzzer edits a snapshot by position, so that inputs stay small and outlive changes to its layout.
func FuzzSnapshotsAndCommands(f *testing.F) {
	all := samples.Main(f, games.Catalog())
	moments := make([][]moment, len(all))
	for i := range all {
		f.Add(uint8(i), uint8(0), uint16(0), []byte{}, uint64(0), []byte{0}, uint32(0))
	}
	f.Fuzz(func(t *testing.T, which, when uint8, at uint16, patch []byte, mutation uint64, command []byte, held uint32) {
		i := int(which) % len(all)
		if moments[i] == nil {
			moments[i] = momentsOf(t, all[i])
		}
		m := moments[i][int(when)%len(moments[i])]
		m.snapshot = bytes.Clone(m.snapshot)
		copy(m.snapshot[int(at)%len(m.snapshot):], patch)
		if r := physics.Rand(mutation); mutation != 0 {
			m = moment{mutate(&r, m.snapshot), mutate(&r, m.command)}
		}
		if len(command) > 0 {
			m.command = command
		}
		_, err := endure(t.Context(), all[i].Begin(t), m, entities.Held(held))
		require.NoError(t, err, all[i].Name)
	})
}
