package wire

import (
	"math"
	"time"

	"quintet/entities"
	"quintet/entities/codec"
	"quintet/netplay"
)

// Token is a member's secret. Whoever shows it is that member.
type Token [16]byte

// Rules is the version of one game's rules.
type Rules struct {
	Game    string
	Version int
}

// RulesOf lists the versions of a catalogue's games.
func RulesOf(catalog entities.Catalog) []Rules {
	rules := make([]Rules, len(catalog))
	for i, game := range catalog {
		rules[i] = Rules{Game: game.Info().Name, Version: game.Info().Rules}
	}
	return rules
}

// Hello is a client's first message.
type Hello struct {
	Protocol int
	Rules    []Rules
	Token    Token
	Name     string
	// Create makes the room. Watch declines a seat.
	Create, Watch bool
}

// Transfer lists the fields.
func (m *Hello) Transfer(c *codec.Codec) {
	codec.Int(c, &m.Protocol)
	c.Require(m.Protocol == Protocol, "another protocol")
	codec.Slice(c, &m.Rules, 64, func(r *Rules) {
		codec.String(c, &r.Game, maxText)
		codec.Int(c, &r.Version)
	})
	for i := range m.Token {
		codec.Int(c, &m.Token[i])
	}
	codec.String(c, &m.Name, maxText)
	codec.Bool(c, &m.Create)
	codec.Bool(c, &m.Watch)
}

// Welcome answers Hello with the member's ID.
type Welcome struct{ Member int }

// Transfer lists the fields.
func (m *Welcome) Transfer(c *codec.Codec) { count(c, &m.Member) }

// Goodbye says why the connection is about to close.
type Goodbye struct{ netplay.Refusal }

// Transfer lists the fields.
func (m *Goodbye) Transfer(c *codec.Codec) { refusal(c, &m.Refusal) }

// Notice turns a request down, and the connection stays.
type Notice struct{ netplay.Refusal }

// Transfer lists the fields.
func (m *Notice) Transfer(c *codec.Codec) { refusal(c, &m.Refusal) }

func refusal(c *codec.Codec, r *netplay.Refusal) {
	codec.Int(c, &r.Reason)
	prose(c, &r.Text)
}

// Ping is a client's heartbeat. It has one in flight at a time.
type Ping struct {
	// RoundTrip is what the last one took.
	RoundTrip time.Duration
}

// Transfer lists the fields.
func (m *Ping) Transfer(c *codec.Codec) { milliseconds(c, &m.RoundTrip) }

// Pong answers Ping with the room's clock, and with what changes too often for a Roster.
type Pong struct {
	// Round is the match in play, or 0. Position is its tick, with the fraction.
	Round    int
	Position float64
	Present  int
	// Pings are those of the last Roster's members.
	Pings []time.Duration
}

// Transfer lists the fields.
func (m *Pong) Transfer(c *codec.Codec) {
	count(c, &m.Round)
	codec.Float(c, &m.Position)
	count(c, &m.Present)
	codec.Slice(c, &m.Pings, maxMembers, func(ping *time.Duration) { milliseconds(c, ping) })
}

// Need is a client's request that is not about the lobby.
type Need struct{ What Want }

// Want is what a client can need.
type Want uint8

// A client needs a snapshot when its state is wrong or far behind.
const (
	WantSnapshot Want = iota
	WantReplay
	WantToLeave
)

// Transfer lists the fields.
func (m *Need) Transfer(c *codec.Codec) { codec.Range(c, &m.What, WantSnapshot, WantToLeave) }

func count(c *codec.Codec, n *int) { codec.Range(c, n, 0, math.MaxInt32) }

func milliseconds(c *codec.Codec, d *time.Duration) {
	const most = 60_000
	ms := min(max(d.Milliseconds(), 0), most)
	if codec.Range(c, &ms, 0, most); c.Loading() {
		*d = time.Duration(ms) * time.Millisecond
	}
}

// prose transfers text that may be cut short without harm.
func prose(c *codec.Codec, text *string) {
	clipped := (*text)[:min(len(*text), maxText)]
	if codec.String(c, &clipped, maxText); c.Loading() {
		*text = clipped
	}
}

func (*Hello) kind() byte   { return kindHello }
func (*Welcome) kind() byte { return kindWelcome }
func (*Goodbye) kind() byte { return kindGoodbye }
func (*Notice) kind() byte  { return kindNotice }
func (*Ping) kind() byte    { return kindPing }
func (*Pong) kind() byte    { return kindPong }
func (*Need) kind() byte    { return kindNeed }
