package invite_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quintet/netplay/invite"
)

func TestAddressesAreReadAsPeopleGiveThem(t *testing.T) {
	for text, socket := range map[string]string{
		"attic":                               "ws://attic:7450/room/OPEN",
		"attic:9000":                          "ws://attic:9000/room/OPEN",
		"::1":                                 "ws://[::1]:7450/room/OPEN",
		"[::1]:9000":                          "ws://[::1]:9000/room/OPEN",
		"attic/abcd-efgh":                     "ws://attic:7450/room/ABCDEFGH",
		"attic:9000/room/oil12345":            "ws://attic:9000/room/01112345",
		" http://attic:7450/room/ABCDEFGH/\n": "ws://attic:7450/room/ABCDEFGH",
		"HTTPS://attic.test":                  "wss://attic.test/room/OPEN",
		"https://attic.test/room/open?x=1#y":  "wss://attic.test/room/OPEN",
	} {
		address, err := invite.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, socket, address.Socket())
	}
}

func TestABadAddressIsNamed(t *testing.T) {
	for _, text := range []string{"", ":80", "attic:port", "attic:70000", "file:///etc", "ftp://attic", "me@attic", "attic/room/SHORT", "attic/room/ABC!EFGH"} {
		_, err := invite.Parse(text)
		assert.Error(t, err, text)
	}
}

func TestNewCodesDifferAndReadBack(t *testing.T) {
	seen := map[string]bool{}
	for range 100 {
		code, err := invite.ParseCode(invite.NewCode())
		require.NoError(t, err)
		seen[code] = true
	}
	assert.Len(t, seen, 100)
}

func FuzzParse(f *testing.F) {
	f.Add("https://attic.test/room/ABCDEFGH")
	f.Add("[::1]:9000")
	f.Fuzz(func(t *testing.T, text string) {
		if address, err := invite.Parse(text); err == nil {
			again, err := invite.Parse(address.Link())
			require.NoError(t, err)
			require.Equal(t, address, again)
		}
	})
}
