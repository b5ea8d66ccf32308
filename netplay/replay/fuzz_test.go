package replay

import (
	"bytes"
	"encoding/binary"
	"testing"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/netplay/deflate"
	"quintet/netplay/toy"
)

func sample(t testing.TB, game entities.Game, level entities.Level) *Replay {
	t.Helper()
	match, err := entities.Begin(game, entities.Setup{Level: level})
	require.NoError(t, err)
	recorder := NewRecorder(match)
	if _, secret := match.State.(entities.Secret); secret {
		recorder = NewViewRecorder(match, 0)
	}
	runner := entities.NewRunner(match)
	runner.OnTick = recorder.Record
	for runner.StepNow(t.Context()) {
		continue
	}
	return recorder.Replay()
}

// FuzzRead seals each input with a true checksum, as a forger would, so that it reaches the decoder.
func FuzzRead(f *testing.F) {
	level := toy.DriftLevel(300, time.Second/60, 0, 0)
	for _, r := range []*Replay{sample(f, toy.Drift{}, level), sample(f, toy.Guess{}, entities.Level{})} {
		f.Add(codec.Save(nil, &r.Header), codec.Save(nil, (*body)(r)))
	}
	f.Fuzz(func(t *testing.T, header, contents []byte) {
		file := binary.LittleEndian.AppendUint32(append([]byte(magic), version), uint32(len(header)))
		file = deflate.Append(append(file, header...), contents)
		file = binary.LittleEndian.AppendUint64(file, xxhash.Sum64(file))
		var read *Replay
		var err error
		require.Less(t, toy.Allocated(func() { read, err = Read(bytes.NewReader(file)) }), 1<<20+128*(len(header)+len(contents)))
		if err != nil {
			require.ErrorIs(t, err, ErrDamaged)
			return
		}
		game, err := toy.Catalog().Find(read.Game)
		if err != nil {
			return
		}
		read.Setup.Level = level // A level of Drift can ask to sleep.
		_ = Verify(game, read)
		if player, err := NewPlayer(game, read); err == nil {
			player.Seek(player.Length())
			player.Update(0)
			player.Seek(player.Length() / 2)
			player.Update(time.Second)
		}
	})
}

func TestAFewBytesCannotClaimYearsOfPlay(t *testing.T) {
	forged := sample(t, toy.Drift{}, toy.DriftLevel(10, time.Second, 0, 0))
	forged.Ticks, forged.snapshots[1].tick = maxTicks, maxTicks
	_, err := Read(bytes.NewReader(File(forged)))
	require.ErrorContains(t, err, "checksums are missing")
}
