// Package served runs a server as a process of its own on loopback, and reads its metrics.
package served

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strconv"
	"strings"
	"syscall"

	"quintet/netplay/invite"
)

// Server is a running process.
type Server struct {
	// Address is that of its open room.
	Address invite.Address

	command *exec.Cmd
	metrics string
	log     bytes.Buffer
}

// Serve runs quintet serve with further flags.
func Serve(binary string, flags ...string) (*Server, error) {
	return Start(serveCommand(binary, flags))
}

func serveCommand(binary string, flags []string) *exec.Cmd {
	return exec.Command(binary, append([]string{"serve", "--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0"}, flags...)...)
}

// Start runs a command that prints its addresses as quintet serve does.
func Start(command *exec.Cmd) (*Server, error) {
	s := &Server{command: command}
	command.Stderr = &s.log
	stdout, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if link, found := strings.CutPrefix(lines.Text(), "serving at "); found {
			s.Address, err = invite.Parse(link)
		}
		if link, found := strings.CutPrefix(lines.Text(), "metrics at "); found && err == nil {
			s.metrics = link
			return s, nil
		}
	}
	log, stopErr := s.Stop()
	return nil, fmt.Errorf("the server did not start: %w: %s", errors.Join(err, stopErr), log)
}

// Metrics returns the present value of each metric.
func (s *Server) Metrics() (map[string]float64, error) {
	response, err := http.Get(s.metrics)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	metrics := map[string]float64{}
	for line := range strings.Lines(string(text)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		if number, err := strconv.ParseFloat(value, 64); err == nil {
			metrics[name] = number
		}
	}
	return metrics, err
}

// Stop sends SIGTERM, waits for the end, and returns the log. It can be called again.
func (s *Server) Stop() (log string, err error) {
	if s.command.ProcessState == nil {
		if s.command.Process.Signal(syscall.SIGTERM) != nil {
			_ = s.command.Process.Kill()
		}
		err = s.command.Wait()
	}
	return s.log.String(), err
}
