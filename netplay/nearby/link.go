//go:build !js

package nearby

import "net"

// service is the DNS-SD name of a Quintet server.
const service = "_quintet._tcp"

// link is one of this machine's addresses on a local network.
type link struct {
	adapter net.Interface
	*net.IPNet
}

func links() []link {
	const needed = net.FlagRunning | net.FlagMulticast
	var found []link
	adapters, _ := net.Interfaces() // With none, nothing is nearby.
	for _, adapter := range adapters {
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && adapter.Flags&needed == needed && network.IP.To4() != nil && !network.IP.IsLoopback() {
				found = append(found, link{adapter, network})
			}
		}
	}
	return found
}
