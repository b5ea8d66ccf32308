package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/cespare/xxhash/v2"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/netplay/deflate"
)

// A file is the magic, the version, the header's length, the header, the
// deflated body, and a checksum of all that.
const (
	magic        = "QUINTET REPLAY\n"
	version      = 1
	preambleSize = len(magic) + 1 + 4
	checksumSize = 8

	maxHeaderSize = 256 << 10
	// A body past packedUpTo is mostly large snapshots, which would hardly shrink.
	packedUpTo = 4 << 20
	// MaxSize is the most bytes in a replay, before or after compression.
	MaxSize = 256 << 20
)

// The ways in which a file can fail to be read.
var (
	ErrNotReplay = errors.New("not a Quintet replay")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrNewer     = errors.New("the replay comes from a newer Quintet")
)

// Write stores a replay.
func Write(w io.Writer, r *Replay) error {
	room := sizeOf(r.snapshots) * 9 / 8 // Growing by steps would take as long as all the rest.
	header, contents := codec.Save(nil, &r.Header), codec.Save(make([]byte, 0, room), (*body)(r))
	if len(contents) > MaxSize {
		return fmt.Errorf("a replay has at most %d MiB", MaxSize>>20)
	}
	file := binary.LittleEndian.AppendUint32(append([]byte(magic), version), uint32(len(header)))
	if file = append(file, header...); len(contents) > packedUpTo {
		file = deflate.Store(file, contents)
	} else {
		file = deflate.Append(file, contents)
	}
	_, err := w.Write(binary.LittleEndian.AppendUint64(file, xxhash.Sum64(file)))
	return err
}

// File returns what Write would store, and nothing for a replay that is too large.
func File(r *Replay) []byte {
	var file bytes.Buffer
	_ = Write(&file, r) // It fails before the first byte or not at all.
	return file.Bytes()
}

// ReadHeader reads the first few hundred bytes of a replay and no more.
func ReadHeader(r io.Reader) (Header, error) {
	var preamble [preambleSize]byte
	n, err := io.ReadFull(r, preamble[:])
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return Header{}, err
	case !bytes.HasPrefix(preamble[:n], []byte(magic)):
		return Header{}, ErrNotReplay
	case preamble[len(magic)] > version:
		return Header{}, fmt.Errorf("%w: its format is version %d, and this program reads up to %d", ErrNewer, preamble[len(magic)], version)
	}
	size := min(binary.LittleEndian.Uint32(preamble[len(magic)+1:]), maxHeaderSize)
	data, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil {
		return Header{}, err
	}
	var header Header
	if err := codec.Load(data, &header); err != nil {
		return Header{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return header, nil
}

// Read reads a whole replay and checks that no byte of it has changed.
func Read(r io.Reader) (*Replay, error) {
	hash := xxhash.New()
	header, err := ReadHeader(io.TeeReader(r, hash))
	if err != nil {
		return nil, err
	}
	rest, err := io.ReadAll(io.LimitReader(r, MaxSize))
	if err != nil {
		return nil, err
	}
	end := max(len(rest)-checksumSize, 0)
	_, _ = hash.Write(rest[:end]) // A hash never fails.
	if end == 0 || binary.LittleEndian.Uint64(rest[end:]) != hash.Sum64() {
		return nil, fmt.Errorf("%w: it is cut short or has changed since it was written", ErrDamaged)
	}
	replay := &Replay{Header: header}
	contents, err := deflate.Expand(rest[:end], MaxSize)
	if err == nil {
		err = codec.Load(contents, (*body)(replay))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return replay, nil
}

// body is the part of a Replay that follows its header.
type body Replay

func (b *body) Transfer(c *codec.Codec) {
	b.Setup.Transfer(c)
	c.Require(b.Setup.Game == b.Game, "header and setup name different games")
	codec.Bytes(c, (*[]byte)(&b.journal), MaxSize)

	previous := -1
	nextTick := func(tick *int) {
		codec.Range(c, tick, previous+1, b.Ticks)
		previous = *tick
	}
	codec.List(c, &b.checks, maxTicks, func(k *check) {
		nextTick(&k.tick)
		codec.Int(c, &k.sum)
	})
	previous = -1
	codec.List(c, &b.snapshots, maxTicks, func(s *snapshot) {
		nextTick(&s.tick)
		codec.Bytes(c, &s.state, MaxSize)
		codec.List(c, &s.events, maxTicks, func(e *entities.Event) { e.Transfer(c) })
	})
	c.Require(len(b.snapshots) > 0 && (b.Crashed || previous == b.Ticks), "no final state")
	if c.Loaded() && !b.Views {
		// So a few bytes cannot ask for years of stepping.
		c.Require(len(b.checks)+1 >= (b.Ticks-b.snapshots[0].tick)/checkSpacing, "checksums are missing")
	}
}
