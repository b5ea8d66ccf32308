//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// replayBudget is the most bytes of recent replays.
const replayBudget = 256 << 20

// abandonedAfter is the age at which an unfinished file cannot be a live process's.
const abandonedAfter = time.Hour

// Open returns the user's store. It touches no file, and cannot fail: whatever
// is wrong is told when a file is read or written.
func Open() *Store {
	folder, err := os.UserConfigDir()
	if err != nil {
		return &Store{files: nowhere{err}}
	}
	return At(filepath.Join(folder, "quintet"))
}

// At returns the store in a folder, which is made by the first write.
func At(folder string) *Store { return &Store{files: disk(folder)} }

// disk is a folder.
type disk string

func (d disk) locate(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d disk) read(name string) ([]byte, error) { return os.ReadFile(d.locate(name)) }

func (d disk) remove(name string) error { return os.Remove(d.locate(name)) }

func (d disk) move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(d.locate(to)), 0o700); err != nil {
		return err
	}
	return atomic.ReplaceFile(d.locate(from), d.locate(to))
}

// write works in a folder apart, so that what a killed process leaves is never
// listed. atomic.WriteFile would also hide the cause of a failure.
func (d disk) write(name string, data []byte) error {
	if err := os.MkdirAll(d.locate("unfinished"), 0o700); err != nil {
		return err
	}
	d.sweep()
	draft := "unfinished/" + uniqueStamp()
	file, err := os.OpenFile(d.locate(draft), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return d.move(draft, name)
}

// sweep is housekeeping, so its failures do not matter.
func (d disk) sweep() {
	drafts, _ := os.ReadDir(d.locate("unfinished"))
	for _, draft := range drafts {
		if info, err := draft.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = d.remove("unfinished/" + draft.Name())
		}
	}
}

func (d disk) list(folder string) ([]entry, error) {
	var entries []entry
	err := fs.WalkDir(os.DirFS(string(d)), folder, func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		listed := entry{name: name}
		if info, err := file.Info(); err == nil { // Another process may just have removed it.
			listed.size = info.Size()
		}
		entries = append(entries, listed)
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return entries, err
}

func isFull(err error) bool {
	const handleDiskFull, diskFull = syscall.Errno(39), syscall.Errno(112)
	if runtime.GOOS == "windows" {
		return errors.Is(err, handleDiskFull) || errors.Is(err, diskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

func isReadOnly(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
}
