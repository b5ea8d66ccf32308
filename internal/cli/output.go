package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// namedFile is a file of the command line, and what named it.
type namedFile struct{ flag, name string }

// checkOutputs refuses, before any work, a file that cannot be written or that
// is also an input or another output. Files with no name are not wanted.
func checkOutputs(inputs []namedFile, outputs ...namedFile) error {
	for i, output := range outputs {
		if output.name == "" {
			continue
		}
		for _, others := range [][]namedFile{inputs, outputs[:i]} {
			for _, other := range others {
				if other.name != "" && sameFile(output.name, other.name) {
					return fmt.Errorf("%s %s would overwrite %s: choose another name", output.flag, output.name, other.flag)
				}
			}
		}
		if err := probeWritable(output.name); err != nil {
			return fmt.Errorf("%s: %w", output.flag, err)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// probeWritable leaves everything as it was.
func probeWritable(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		return errors.Join(file.Close(), os.Remove(name))
	}
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	if info, err := os.Stat(name); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // Closing it would end its reader's input.
	}
	if file, err = os.OpenFile(name, os.O_WRONLY, 0); err != nil {
		return err
	}
	return file.Close()
}

// writeOutput replaces an older file only with a whole new one. Links and devices are written through.
func writeOutput(name string, data []byte) error {
	if info, err := os.Lstat(name); err == nil && info.Mode().IsRegular() {
		return atomic.WriteFile(name, bytes.NewReader(data))
	}
	return os.WriteFile(name, data, 0o666)
}
