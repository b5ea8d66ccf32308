//go:build !js

package nearby

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

const maxPacket = 9000 // bytes, from RFC 6762

// Announce answers for a listener on each local network that can reach it, until
// stop is called. For one on loopback it opens no socket. stop is never nil, and
// an error concerns only the networks that it names.
func Announce(listener net.Addr, window bool) (stop func(), err error) {
	var sockets []*net.UDPConn
	var answering sync.WaitGroup
	stop = func() {
		for _, socket := range sockets {
			_ = socket.Close()
		}
		answering.Wait()
	}
	at, ok := listener.(*net.TCPAddr)
	if !ok {
		return stop, nil
	}
	name, _ := os.Hostname() // Without one, it is shown by its address.
	name, _, _ = strings.Cut(name, ".")
	instance := "quintet-" + strings.ToLower(rand.Text()[:8])
	text := []string{"name=" + name, "window=" + strconv.FormatBool(window)}
	for _, link := range links() {
		if !at.IP.IsUnspecified() && !at.IP.Equal(link.IP) {
			continue
		}
		zone, failure := mdns.NewMDNSService(instance, service, "", instance+".local.", at.Port, []net.IP{link.IP}, text)
		var socket *net.UDPConn
		if failure == nil {
			socket, failure = net.ListenMulticastUDP("udp4", &link.adapter, &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353})
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", link.adapter.Name, failure))
			continue
		}
		sockets = append(sockets, socket)
		answering.Go(func() { link.answer(socket, zone) })
	}
	return stop, err
}

// answer replies only to this link's own network. The library's server replies
// to anyone, which would make a public machine a reflector.
func (l link) answer(socket *net.UDPConn, zone mdns.Zone) {
	packet := make([]byte, maxPacket)
	for {
		size, asker, err := socket.ReadFromUDP(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		var query dns.Msg
		if err != nil || !l.Contains(asker.IP) || query.Unpack(packet[:size]) != nil || query.Response {
			continue
		}
		for _, question := range query.Question {
			reply := dns.Msg{
				MsgHdr:   dns.MsgHdr{Id: query.Id, Response: true, Authoritative: true},
				Compress: true, Question: []dns.Question{question}, Answer: zone.Records(question),
			}
			if data, err := reply.Pack(); err == nil && len(reply.Answer) > 0 {
				_, _ = socket.WriteToUDP(data, asker) // It will ask again.
				break
			}
		}
	}
}
