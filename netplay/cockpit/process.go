//go:build !js

package cockpit

import (
	"bytes"
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"quintet/entities/regatta"
)

const (
	// grace is how long a program has to end by itself once its input is closed.
	grace = time.Second
	// drainTime bounds the wait for the last of its output once it has ended.
	drainTime = time.Second
)

// process is a running cockpit, fenced in with everything that it starts.
type process struct {
	program program
	fence   *fence
	printed *transcript

	input, output, errors *os.File
	answers               chan answer // closed at the end of its output
	answered              bool

	exited  chan struct{}
	status  *os.ProcessState // once exited
	leaving chan struct{}
	readers sync.WaitGroup

	kill, stop func() // each works once, and returns when it is done
}

// answer is a reply, or what came instead.
type answer struct {
	line    []byte
	failure *failure
}

func startProcess(command string, log func(string)) (*process, error) {
	program, err := newProgram(command)
	if err != nil {
		return nil, err
	}
	p := &process{
		program: program, printed: &transcript{log: log},
		answers: make(chan answer, 1), exited: make(chan struct{}), leaving: make(chan struct{}),
	}
	if err := p.start(); err != nil {
		p.release()
		return nil, err
	}
	p.kill, p.stop = sync.OnceFunc(p.fence.kill), sync.OnceFunc(p.dismiss)
	p.readers.Go(p.readAnswers)
	p.readers.Go(func() { eachLine(p.errors, maxPrintedLine, func(line []byte, _ bool) { p.printed.add(line) }) })
	go func() {
		_ = program.Wait() // The status says how it ended.
		p.status = program.ProcessState
		p.kill() // What it left behind would hold its pipes open.
		close(p.exited)
	}()
	return p, nil
}

// start makes the pipes itself, because those of os/exec close before the last reply is read.
func (p *process) start() error {
	stdin, input, inputErr := os.Pipe()
	output, stdout, outputErr := os.Pipe()
	stderrEnd, stderr, errorsErr := os.Pipe()
	p.input, p.output, p.errors = input, output, stderrEnd
	defer closeAll(stdin, stdout, stderr)
	if err := errors.Join(inputErr, outputErr, errorsErr); err != nil {
		return err
	}
	p.program.Stdin, p.program.Stdout, p.program.Stderr = stdin, stdout, stderr
	var err error
	p.fence, err = startFenced(p.program.Cmd)
	return err
}

func (p *process) readAnswers() {
	defer close(p.answers)
	eachLine(p.output, maxReply, func(line []byte, cut bool) {
		a, isAnswer := p.program.read(line)
		switch {
		case !isAnswer:
			p.printed.add(line)
			return
		case cut:
			a = answer{failure: fail(regatta.InvalidJSON, "it floods its output: a line is longer than %d bytes", maxReply)}
		}
		a.line = bytes.Clone(a.line)
		select {
		case p.answers <- a:
		case <-p.leaving:
		}
	})
}

// exchange sends lines and waits for the one reply. It gives late when ctx ends first.
func (p *process) exchange(ctx context.Context, lines []byte, late *failure) answer {
	if p.answered && len(p.answers) > 0 {
		extra := <-p.answers
		if extra.failure == nil {
			extra.failure = fail(regatta.InvalidJSON, "it floods its output: more than one line for a round, %.40q", extra.line)
		}
		return extra
	}
	p.answered = true
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = p.input.Write(lines) // A program that has gone is known by its output.
	}()
	select {
	case a, open := <-p.answers:
		if !open {
			return answer{failure: p.whyEnded()}
		}
		if a.failure != nil {
			return a
		}
		select {
		case <-written:
			return a
		case <-ctx.Done():
			return answer{failure: fail(regatta.OutOfTime, "it does not read its input")}
		}
	case <-ctx.Done():
		return answer{failure: late}
	}
}

func (p *process) whyEnded() *failure {
	select {
	case <-p.exited:
	case <-time.After(grace):
		return fail(regatta.ClientError, "it closed its output")
	}
	p.stop()
	outcome := regatta.ClientError
	if neverRan(p.status.ExitCode()) {
		outcome = regatta.NoCockpit
	}
	if words := p.printed.lastWords(); words != "" {
		return fail(outcome, "it ended (%v): %s", p.status, words)
	}
	return fail(outcome, "it ended (%v)", p.status)
}

func (p *process) stopping() bool {
	select {
	case <-p.leaving:
		return true
	default:
		return false
	}
}

// dismiss closes the program's input, and kills whatever is left after the grace.
func (p *process) dismiss() {
	close(p.leaving)
	overdue := time.AfterFunc(grace, p.kill)
	closeAll(p.input)
	<-p.exited
	overdue.Stop()

	overdue = time.AfterFunc(drainTime, func() { closeAll(p.output, p.errors) })
	p.readers.Wait()
	overdue.Stop()
	p.release()
}

func (p *process) release() {
	closeAll(p.input, p.output, p.errors)
	p.program.cleanUp()
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // Nothing is buffered, and a file may be closed already.
	}
}
