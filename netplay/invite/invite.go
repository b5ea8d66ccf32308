// Package invite makes room codes, and reads and writes the addresses by which
// people find a room.
package invite

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
)

const (
	// DefaultPort is where a server listens unless told otherwise.
	DefaultPort = "7450"
	// Open stands for a code in the address of a server's open room.
	Open = "OPEN"
	// RoomPath comes before the code in a link.
	RoomPath = "/room/"
	// ListPath serves the listed rooms.
	ListPath = "/rooms"

	// alphabet is Crockford's, which has no letter that looks like another.
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 8
)

// NewCode returns a random code of 40 bits.
func NewCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // It never fails.
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(code)
}

// ParseCode reads a code as people type it: in any case, with spaces or
// dashes, and with O for 0 or I or L for 1.
func ParseCode(typed string) (string, error) {
	code := strings.ToUpper(strings.TrimSpace(typed))
	if code == Open {
		return code, nil
	}
	code = strings.NewReplacer(" ", "", "-", "", "O", "0", "I", "1", "L", "1").Replace(code)
	if len(code) != codeLength || strings.Trim(code, alphabet) != "" {
		return "", fmt.Errorf("%.40q is not a room code, which has %d letters and digits", typed, codeLength)
	}
	return code, nil
}

// Address is a room on a server.
type Address struct {
	// Host has the port, unless that is the web's usual one.
	Host   string
	Secure bool
	Code   string
}

// Parse reads an invitation link, or a bare host or host:port. Without a code,
// it gives the server's open room.
func Parse(text string) (Address, error) {
	text = strings.TrimSpace(text)
	bad := fmt.Errorf("%.80q is not an address: give an invitation link, a host or host:port", text)
	bare := !strings.Contains(text, "://")
	if strings.Contains(text, ":") && net.ParseIP(text) != nil {
		text = "[" + text + "]"
	}
	if bare {
		text = "http://" + text
	}
	link, err := url.Parse(text)
	if err != nil || link.Hostname() == "" || link.User != nil || !validPort(link.Port()) {
		return Address{}, bad
	}
	address := Address{Host: link.Host, Code: Open}
	switch link.Scheme {
	case "https", "wss":
		address.Secure = true
	case "http", "ws":
	default:
		return Address{}, bad
	}
	if bare && link.Port() == "" {
		address.Host = net.JoinHostPort(link.Hostname(), DefaultPort)
	}
	if code := strings.Trim(strings.TrimPrefix(link.Path, RoomPath), "/"); code != "" {
		address.Code, err = ParseCode(code)
	}
	return address, err
}

func validPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil
}

// WithCode returns another room of the same server.
func (a Address) WithCode(code string) Address {
	a.Code = code
	return a
}

// Link returns the invitation, which opens in a browser and in quintet join alike.
func (a Address) Link() string { return a.url("http", RoomPath+a.Code) }

// Socket returns the URL of the room's WebSocket.
func (a Address) Socket() string { return a.url("ws", RoomPath+a.Code) }

// Page returns the URL of the server's front page.
func (a Address) Page() string { return a.url("http", "/") }

// List returns the URL of the server's listed rooms.
func (a Address) List() string { return a.url("http", ListPath) }

func (a Address) url(scheme, path string) string {
	if a.Secure {
		scheme += "s"
	}
	return (&url.URL{Scheme: scheme, Host: a.Host, Path: path}).String()
}
