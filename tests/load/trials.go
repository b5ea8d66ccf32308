package main

import (
	"os"
	"os/exec"
	"strconv"
	"time"

	"quintet/entities"
	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/wire"
	"quintet/tests/network/served"
)

// serve lifts the limits on one address, since the whole crowd comes from one.
func serve(clients int, flags ...string) (*served.Server, error) {
	n := strconv.Itoa(clients + 1)
	return served.Self(append(flags, "--max-connections", n, "--max-tries", n, "--max-rooms", n, "--max-watchers", n)...)
}

// holdRooms has pairs play Arkanoid in versus, where a fallen ball is served again.
func holdRooms(rooms int, period time.Duration) (result, error) {
	server, err := serve(2 * rooms)
	if err != nil {
		return result{}, err
	}
	return measure(server, rooms, period, func(c *crowd) error { return gatherPairs(c, rooms) })
}

func gatherPairs(c *crowd, rooms int) error {
	choice := netplay.Choice{Game: "arkanoid", Level: entities.Level{Name: "classic"}, Mode: "versus"}
	for range rooms {
		code := invite.NewCode()
		host, err := c.enter(code, wire.Hello{Create: true})
		if err != nil {
			return err
		}
		host.send(&wire.Ask{Request: netplay.Choose(choice)})
		guest, err := c.enter(code, wire.Hello{})
		if err != nil {
			return err
		}
		c.run(host, guest)
		c.run(guest, host)
	}
	return nil
}

// compare puts the same players on the relay and then on our server.
func compare(rooms int, period time.Duration) (relay, ours result, err error) {
	self, err := os.Executable()
	if err != nil {
		return relay, ours, err
	}
	command := exec.Command(self)
	command.Env = append(os.Environ(), relayEnv+"=1")
	server, err := served.Start(command)
	if err != nil {
		return relay, ours, err
	}
	if relay, err = measure(server, rooms, period, func(c *crowd) error { return gatherPairs(c, rooms) }); err != nil {
		return relay, ours, err
	}
	ours, err = holdRooms(rooms, period)
	return relay, ours, err
}

func watchBattle(level string, watchers int, period time.Duration) (result, error) {
	server, err := serve(watchers, "--open", "drones", "--level", level)
	if err != nil {
		return result{}, err
	}
	return measure(server, 1, period, func(c *crowd) error {
		for range watchers {
			watcher, err := c.enter(invite.Open, wire.Hello{Watch: true})
			if err != nil {
				return err
			}
			c.run(watcher, nil)
		}
		return nil
	})
}
