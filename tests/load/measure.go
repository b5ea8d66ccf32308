package main

import (
	"fmt"
	"slices"
	"time"

	"quintet/tests/network/served"
)

// result is what a server did while it was measured.
type result struct {
	rooms       int
	cores       float64
	memory      float64 // resident bytes above those of the idle server
	ticks, late float64
	seconds     float64
	sent        float64 // bytes a second
	// followed is the least share of the ticks that any client heard of.
	followed float64
	// passed has the times from one player's change of input to the other's hearing of it, in order.
	passed []time.Duration
}

// measure starts a crowd on a server, lets it settle, and watches it for a while.
func measure(server *served.Server, rooms int, period time.Duration, gather func(*crowd) error) (result, error) {
	defer server.Stop() //nolint:errcheck // The figures are in by then.
	idle, err := server.Metrics()
	if err != nil {
		return result{}, err
	}
	c := newCrowd(server.Address)
	defer c.disperse()
	if err := gather(c); err != nil {
		return result{}, err
	}
	time.Sleep(min(period, 2*time.Second))

	before, err := server.Metrics()
	if err != nil {
		return result{}, err
	}
	start := time.Now()
	c.takeTally()
	time.Sleep(period)
	fewestTicks, passed := c.takeTally()
	after, err := server.Metrics()
	if err != nil {
		return result{}, err
	}
	grown := func(name string) float64 { return after[name] - before[name] }
	seconds := time.Since(start).Seconds()
	slices.Sort(passed)
	return result{
		rooms: rooms, seconds: seconds, cores: grown("process_cpu_seconds_total") / seconds,
		memory: after["process_resident_memory_bytes"] - idle["process_resident_memory_bytes"],
		ticks:  grown("quintet_ticks_total"), late: grown("quintet_late_ticks_total"), sent: grown("quintet_sent_bytes_total") / seconds,
		followed: float64(fewestTicks*rooms) / grown("quintet_ticks_total"), passed: passed,
	}, c.failure()
}

func (r result) cpuPerRoom() float64 { return r.cores * 1e6 / float64(r.rooms) }

func (r result) kibPerRoom() float64 { return r.memory / 1024 / float64(r.rooms) }

func (r result) onTime() float64 { return 100 * (1 - r.late/r.ticks) }

func (r result) cost() string {
	return fmt.Sprintf("%.2f cores, %.0f µs of CPU a second and %.0f KiB a room", r.cores, r.cpuPerRoom(), r.kibPerRoom())
}

func (r result) timing() string {
	return fmt.Sprintf("%.1f ticks a second a room, %.2f%% within one tick of their time", r.ticks/r.seconds/float64(r.rooms), r.onTime())
}

func (r result) passing() string {
	if len(r.passed) == 0 {
		return "no input was passed on"
	}
	at := func(percent int) int64 { return r.passed[(len(r.passed)-1)*percent/100].Milliseconds() }
	return fmt.Sprintf("an input reaches the other player in %d ms (99%%: %d ms)", at(50), at(99))
}
