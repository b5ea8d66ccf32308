package lobby

import (
	"context"
	"slices"
	"sync"
	"time"

	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/nearby"
)

const (
	askTimeout  = 3 * time.Second
	searchPause = 2 * time.Second
)

// findings are the servers nearby, and the rooms that they and the chosen server list.
type findings struct {
	servers []nearby.Server
	rooms   []foundRoom
}

type foundRoom struct {
	netplay.Listing
	address invite.Address
}

// search looks once. A server that does not answer has no rooms.
func (n Network) search(ctx context.Context, chosen []invite.Address) findings {
	var found findings
	if n.Browse != nil {
		found.servers = n.Browse(ctx)
	}
	servers := slices.Clone(chosen)
	for _, server := range found.servers {
		if !slices.Contains(servers, server.Address) {
			servers = append(servers, server.Address)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	rooms := make([][]foundRoom, len(servers))
	var asking sync.WaitGroup
	for i, server := range servers {
		asking.Go(func() {
			listed, _ := n.List(ctx, server)
			for _, listing := range listed {
				if code, err := invite.ParseCode(listing.Code); err == nil {
					rooms[i] = append(rooms[i], foundRoom{listing, server.WithCode(code)})
				}
			}
		})
	}
	asking.Wait()
	found.rooms = slices.Concat(rooms...)
	return found
}
