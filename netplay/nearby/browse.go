//go:build !js

package nearby

import (
	"cmp"
	"context"
	"io"
	"log"
	"maps"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/hashicorp/mdns"

	"quintet/netplay/invite"
)

const (
	listenFor     = 700 * time.Millisecond
	maxAnswers    = 64 // from one network
	maxNameLength = 32 // characters
)

// Browse asks each local network once, and returns the servers that answer, by name.
func Browse(ctx context.Context) []Server {
	links := links()
	answers := make([]chan *mdns.ServiceEntry, len(links))
	var asking sync.WaitGroup
	for i, link := range links {
		answers[i] = make(chan *mdns.ServiceEntry, maxAnswers)
		asking.Go(func() {
			defer close(answers[i])
			// A network that cannot be asked has no servers.
			_ = mdns.QueryContext(ctx, &mdns.QueryParam{
				Service: service, Timeout: listenFor, Interface: &link.adapter, Entries: answers[i],
				DisableIPv6: true, Logger: log.New(io.Discard, "", 0),
			})
		})
	}
	asking.Wait() // Until then the library may write to an answer.

	found := map[string]Server{} // A server on two networks is one server.
	for i, link := range slices.Backward(links) {
		for entry := range answers[i] {
			// The library passes on all that it overhears, and an answer could point anywhere.
			if strings.HasSuffix(entry.Name, "."+service+".local.") && link.Contains(entry.AddrV4) {
				found[entry.Name] = serverOf(entry)
			}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Server) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Address.Host, b.Address.Host))
	})
}

func serverOf(entry *mdns.ServiceEntry) Server {
	server := Server{
		Name:    entry.AddrV4.String(),
		Address: invite.Address{Host: net.JoinHostPort(entry.AddrV4.String(), strconv.Itoa(entry.Port)), Code: invite.Open},
		Window:  slices.Contains(entry.InfoFields, "window=true"),
	}
	for _, field := range entry.InfoFields {
		if name, ok := strings.CutPrefix(field, "name="); ok && name != "" {
			letters := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsPrint(r) })
			server.Name = string(letters[:min(len(letters), maxNameLength)])
		}
	}
	return server
}
