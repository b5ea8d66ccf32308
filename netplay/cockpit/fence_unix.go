//go:build unix

package cockpit

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// fence holds a program and all that it starts. They share a process group,
// whose leader kills it if this process dies. One that leaves the group is
// still known by a tag in the environment that it inherited.
type fence struct {
	leader   *exec.Cmd
	program  *os.Process
	lifeline io.Closer
	tag      string
}

func shell(command string) *exec.Cmd { return exec.Command("/bin/sh", "-c", command) }

// neverRan knows the shell's statuses for a command that cannot be run or found.
func neverRan(status int) bool { return status == 126 || status == 127 }

func startFenced(program *exec.Cmd) (*fence, error) {
	f := &fence{leader: shell("read -r line; kill -s KILL 0"), tag: "QUINTET_COCKPIT_" + rand.Text() + "=1"}
	f.leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	var err error
	if f.lifeline, err = f.leader.StdinPipe(); err != nil {
		return nil, err
	}
	if err := f.leader.Start(); err != nil {
		return nil, err
	}
	program.Env = append(os.Environ(), f.tag)
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.leader.Process.Pid}
	if err := program.Start(); err != nil {
		f.kill()
		return nil, err
	}
	f.program = program.Process
	return f, nil
}

// kill ignores errors: each one means that a process has ended already.
func (f *fence) kill() {
	// Until the leader has been waited for, no other group can have its id.
	_ = syscall.Kill(-f.leader.Process.Pid, syscall.SIGKILL)
	if f.program != nil {
		_ = f.program.Kill()
	}
	_ = f.lifeline.Close()
	_ = f.leader.Wait()

	// A stray may start another before it dies, so the search goes on until it finds none.
	const mostSweeps, pause = 200, 2 * time.Millisecond
	for range mostSweeps {
		if !f.killStrays() {
			return
		}
		time.Sleep(pause)
	}
}

func (f *fence) killStrays() (found bool) {
	for pid, environment := range environments {
		if bytes.Contains(environment, []byte(f.tag)) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
			found = true
		}
	}
	return found
}
