// Load holds many rooms on a real quintet serve process, on loopback, and
// reports what they cost beside a bare WebSocket relay:
//
//	go run ./tests/load
package main

import (
	"flag"
	"fmt"
	"os"
	"time"

	"quintet/tests/network/served"
)

// plan is the size of a run. A size of 0 leaves that part out.
type plan struct {
	rooms, compared, watchers int
	long, short               time.Duration
	battle                    string
}

func main() {
	standIn()
	var p plan
	flag.IntVar(&p.rooms, "rooms", 1000, "two-player Arkanoid rooms to hold")
	flag.DurationVar(&p.long, "for", time.Minute, "how long to hold them")
	flag.IntVar(&p.compared, "compare", 200, "rooms in the comparison with the relay, few enough to saturate neither")
	flag.IntVar(&p.watchers, "watchers", 1000, "watchers of one drone battle")
	flag.StringVar(&p.battle, "battle", "swarm-10k", "the level that they watch")
	flag.DurationVar(&p.short, "sample", 10*time.Second, "how long to measure the comparison and the watchers")
	flag.Parse()
	exitOn(p.run())
}

// standIn never returns in a process that was started as one of the two servers.
func standIn() {
	served.StandIn()
	if os.Getenv(relayEnv) != "" {
		exitOn(serveRelay())
	}
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (p plan) run() error {
	if p.compared > 0 {
		relay, ours, err := compare(p.compared, p.short)
		if err != nil {
			return err
		}
		fmt.Printf("relay,   %d rooms: %s\n", p.compared, relay.cost())
		fmt.Printf("quintet, %d rooms: %s; %s; %s\n", p.compared, ours.cost(), ours.timing(), ours.passing())
		fmt.Printf("quintet takes %.2f of the relay's CPU\n", ours.cores/relay.cores)
	}
	if p.rooms > 0 {
		held, err := holdRooms(p.rooms, p.long)
		if err != nil {
			return err
		}
		fmt.Printf("quintet, %d rooms for %v: %s; %s; %s\n", p.rooms, p.long, held.cost(), held.timing(), held.passing())
	}
	if p.watchers > 0 {
		watched, err := watchBattle(p.battle, p.watchers, p.short)
		if err != nil {
			return err
		}
		fmt.Printf("%d watchers of %s: %.2f cores; %s; %.0f B/s each; the slowest followed %.1f%% of the ticks\n",
			p.watchers, p.battle, watched.cores, watched.timing(), watched.sent/float64(p.watchers), 100*watched.followed)
	}
	return nil
}
