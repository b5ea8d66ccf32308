//go:build !js

package cockpit

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
)

// The limits of what a program writes, in bytes.
const (
	maxReply       = 1 << 20
	maxPrintedLine = 4 << 10
	maxPrinted     = 1 << 20 // of a whole match; the rest is read and dropped
)

// eachLine visits every line that is not blank, without its ending. Of a line
// longer than the limit it gives only the start, and as soon as it has that.
func eachLine(source io.Reader, limit int, visit func(line []byte, cut bool)) {
	const byteOrderMark = "\ufeff"
	reader := bufio.NewReaderSize(source, limit)
	for skipping := false; ; {
		line, err := reader.ReadSlice('\n')
		cut := errors.Is(err, bufio.ErrBufferFull)
		line = bytes.TrimRight(bytes.TrimPrefix(line, []byte(byteOrderMark)), " \t\r\n")
		if !skipping && (cut || len(line) > 0) {
			visit(line, cut)
		}
		if skipping = cut; err != nil && !cut {
			return
		}
	}
}

// transcript passes on what a program prints, and remembers what may say why it ended.
type transcript struct {
	log func(string)

	lock            sync.Mutex
	size            int
	last, complaint []byte
}

func (t *transcript) add(line []byte) {
	line = line[:min(len(line), maxPrintedLine)]
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.last = append(t.last[:0], line...); isComplaint(line) {
		t.complaint = append(t.complaint[:0], line...)
	}
	if t.size > maxPrinted {
		return
	}
	t.log("> " + string(line))
	// Each line counts for more than its text, so that short ones cannot scroll for ever.
	const perLine = 64
	if t.size += len(line) + perLine; t.size > maxPrinted {
		t.log(fmt.Sprintf("what it prints past %d MiB is dropped", maxPrinted>>20))
	}
}

// isComplaint knows the headline of a stack trace, which some languages print first and others last.
func isComplaint(line []byte) bool {
	if len(line) == 0 || line[0] == ' ' || line[0] == '\t' {
		return false
	}
	return bytes.Contains(line, []byte("Error")) || bytes.Contains(line, []byte("Exception")) || bytes.Contains(line, []byte("panic"))
}

func (t *transcript) lastWords() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	if len(t.complaint) > 0 {
		return string(t.complaint)
	}
	return string(t.last)
}
