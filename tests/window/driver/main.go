// Package driver works the real window from a test or a tool. The game runs in
// a process of its own, as an Ebitengine vmhost guest: it gets injected keys,
// clicks, touches and gamepads, and its time passes only when it is told to.
package driver

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Host renders the windows that are opened on it.
type Host struct {
	jobs chan func()
	// unavailable says why there is no display, if there is none.
	unavailable error
}

// Main is the whole of a TestMain or a main that opens windows: it calls run,
// and ends the process with run's status. Call it from the main goroutine.
func Main(run func(host *Host) int) {
	if endpoint := os.Getenv(endpointVariable); endpoint != "" {
		os.Exit(runGuest(endpoint))
	}
	if os.Getenv(directVariable) != "" {
		os.Exit(runDirect())
	}
	os.Exit(runHost(run))
}

func runHost(run func(host *Host) int) int {
	stopDisplay, err := ensureDisplay()
	if err != nil {
		return run(&Host{unavailable: err})
	}
	defer stopDisplay()

	host := &Host{jobs: make(chan func())}
	ctx, finish := context.WithCancel(context.Background())
	status := 0
	go func() {
		defer finish()
		status = run(host)
	}()
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(16, 16)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&hostLoop{ctx, host.jobs}); err != nil {
		fmt.Fprintln(os.Stderr, "window host:", err)
		return 1
	}
	return status
}

// inFrame runs a job where Ebitengine allows the use of images.
func (h *Host) inFrame(job func()) {
	done := make(chan struct{})
	h.jobs <- func() {
		defer close(done)
		job()
	}
	<-done
}

type hostLoop struct {
	ctx  context.Context
	jobs chan func()
}

func (l *hostLoop) Update() error {
	select {
	case job := <-l.jobs:
		job()
	case <-l.ctx.Done():
		return ebiten.Termination
	case <-time.After(time.Second):
	}
	return nil
}

func (l *hostLoop) Draw(*ebiten.Image) {}

func (l *hostLoop) Layout(int, int) (int, int) { return 1, 1 }
