package host

import (
	"errors"

	"quintet/entities"
	"quintet/netplay"
)

// Possible says whether this platform can host.
const Possible = false

// Open fails: a page cannot open a port.
func Open(entities.Catalog, Options) (netplay.Room, error) {
	return nil, errors.New("a browser cannot host; create a room on a server instead")
}
