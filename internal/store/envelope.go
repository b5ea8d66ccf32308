package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
)

// envelope is a binary format: a line with its kind, version and checksum, then the contents.
type envelope struct {
	kind    string
	version int
}

func (e envelope) seal(contents []byte) []byte {
	return append(fmt.Appendf(nil, "quintet %s %d %08x\n", e.kind, e.version, crc32.ChecksumIEEE(contents)), contents...)
}

// open returns the contents, or a notice that still lacks its file.
func (e envelope) open(data []byte) ([]byte, *Notice) {
	line, contents, _ := bytes.Cut(data, []byte("\n"))
	var version int
	var checksum uint32
	_, err := fmt.Sscanf(string(line), "quintet "+e.kind+" %d %x", &version, &checksum)
	switch {
	case version > e.version:
		return nil, newer(version, e.version)
	case err != nil || version < 1:
		return nil, &Notice{Problem: Corrupt, Cause: fmt.Errorf("it does not start as a %s does", e.kind)}
	case checksum != crc32.ChecksumIEEE(contents):
		return nil, &Notice{Problem: Corrupt, Cause: errors.New("wrong checksum")}
	}
	return contents, nil
}

func newer(version, ours int) *Notice {
	return &Notice{Problem: Newer, Cause: fmt.Errorf("its format is %d, and ours is %d", version, ours)}
}

// readSealed returns the contents of a file. A corrupt file is set aside, so that it is told of only once.
func (s *Store) readSealed(name string, e envelope) ([]byte, error) {
	data, err := s.read(name)
	if err != nil {
		return nil, err
	}
	contents, notice := e.open(data)
	if notice != nil {
		return nil, s.refuse(name, notice)
	}
	return contents, nil
}

func (s *Store) refuse(name string, notice *Notice) error {
	notice.File = s.files.locate(name)
	if notice.Problem == Corrupt {
		_ = s.setAside(name, notice) // Otherwise it is left as it is, and the notice says so.
	}
	return notice
}
