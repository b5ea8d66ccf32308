package client

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"quintet/netplay"
	"quintet/netplay/invite"
)

const maxListSize = 1 << 20

// List returns a server's listed rooms. Unlike the rest of this package, it waits for the network.
func List(ctx context.Context, server invite.Address) ([]netplay.Listing, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.List(), nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, netplay.Refuse(netplay.Unreachable, "cannot reach a Quintet server at %s: %v", server.Host, rootCause(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", server.List(), response.Status)
	}
	var rooms []netplay.Listing
	if err := json.NewDecoder(io.LimitReader(response.Body, maxListSize)).Decode(&rooms); err != nil {
		return nil, fmt.Errorf("%s: %w", server.List(), err)
	}
	return rooms, nil
}
