package server

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"quintet/netplay/invite"
)

const triesAtOnce = 20

// address is what is counted against one place on the internet.
type address struct {
	connections int
	rooms       atomic.Int64
	tries       *rate.Limiter
}

type addresses struct {
	limits Limits

	mu      sync.Mutex
	known   map[string]*address
	sweepAt int
}

// connect counts a connection, and reports whether it is within the limit. Either way, disconnect must follow.
func (a *addresses) connect(key string) (*address, bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.known) > a.sweepAt {
		maps.DeleteFunc(a.known, func(_ string, old *address) bool {
			return old.connections == 0 && old.rooms.Load() == 0 && old.tries.Tokens() >= float64(old.tries.Burst())
		})
		a.sweepAt = 2*len(a.known) + 64
	}
	from := a.known[key]
	if from == nil {
		from = &address{tries: rate.NewLimiter(rate.Limit(a.limits.Tries), max(triesAtOnce, a.limits.Tries))}
		a.known[key] = from
	}
	from.connections++
	return from, from.connections <= a.limits.Connections
}

func (a *addresses) disconnect(from *address) {
	a.mu.Lock()
	defer a.mu.Unlock()
	from.connections--
}

// addressOf names where a request came from. One IPv6 subscriber has a whole /64.
func addressOf(r *http.Request, behindProxy bool) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	if forwarded := r.Header.Values("X-Forwarded-For"); behindProxy && len(forwarded) > 0 {
		last := forwarded[len(forwarded)-1]
		host = strings.TrimSpace(last[strings.LastIndexByte(last, ',')+1:])
	}
	ip, err := netip.ParseAddr(host)
	if err != nil {
		return "unknown"
	}
	if ip = ip.Unmap(); ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip.WithZone(""), 64).Masked().String()
}

// Reach returns the address at which others find a listener: for one that
// listens everywhere, this machine's on its local network.
func Reach(listener net.Listener) invite.Address {
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if ip := net.ParseIP(host); ip != nil && ip.IsUnspecified() {
		host = localAddress()
	}
	return invite.Address{Host: net.JoinHostPort(host, port), Code: invite.Open}
}

func localAddress() string {
	interfaces, _ := net.Interfaces() // With none, only this machine can join.
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && each.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP.String()
			}
		}
	}
	return "localhost"
}
