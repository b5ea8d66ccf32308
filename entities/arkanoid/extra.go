package arkanoid

// Extra is something that falls from a broken block, for a paddle to catch.
type Extra uint8

// Those up to BadMagnet are LBreakout's. The rest need two colours.
const (
	NoExtra Extra = iota
	Points200
	Points500
	Points1000
	Points2000
	Points5000
	Points10000
	Gold
	Wider
	Narrower
	Life
	Sticky
	Energy
	ExtraBall
	Floor
	Freeze
	Laser
	Fast
	Slow
	Surprise
	Joker
	Darkness
	Chaos
	Ghost
	Reset
	Prolong
	Explosive
	Weak
	GoodMagnet
	BadMagnet
	Prism  // the catcher's balls have both colours
	Brush  // the catcher's balls repaint blocks of the other colour
	Swap   // every ball changes colour
	Claim  // every ball takes the catcher's colour
	Bridge // the gap between the paddles returns balls
	ExtraCount
)

// Traits are the fixed facts of an extra.
type Traits struct {
	Name    string
	Seconds int // how long it lasts; 0 if it acts at once
	Points  int
	Bad     bool
	odds    int  // its share of random draws
	coop    bool // left out of versus, where it would help the opponent or nobody
}

//nolint:gochecknoglobals // A constant table.
var traits = [ExtraCount]Traits{
	Points200:   {Name: "200", Points: 200, odds: 3},
	Points500:   {Name: "500", Points: 500, odds: 3},
	Points1000:  {Name: "1000", Points: 1000, odds: 2},
	Points2000:  {Name: "2000", Points: 2000, odds: 1},
	Points5000:  {Name: "5000", Points: 5000, odds: 1},
	Points10000: {Name: "10000", Points: 10000},
	Gold:        {Name: "gold", Seconds: 15, odds: 1},
	Wider:       {Name: "wider", odds: 8},
	Narrower:    {Name: "narrower", Bad: true, odds: 4},
	Life:        {Name: "life", odds: 1, coop: true},
	Sticky:      {Name: "sticky", Seconds: 15, odds: 3},
	Energy:      {Name: "energy", Seconds: 5, odds: 3},
	ExtraBall:   {Name: "ball", odds: 8},
	Floor:       {Name: "floor", Seconds: 10, odds: 4},
	Freeze:      {Name: "freeze", Seconds: 1, Bad: true, odds: 2},
	Laser:       {Name: "laser", Seconds: 8, odds: 6},
	Fast:        {Name: "fast", Seconds: 12, Bad: true, odds: 3},
	Slow:        {Name: "slow", Seconds: 12, odds: 3},
	Surprise:    {Name: "surprise"},
	Joker:       {Name: "joker", odds: 1},
	Darkness:    {Name: "darkness", Seconds: 10, Bad: true, odds: 1},
	Chaos:       {Name: "chaos", Seconds: 12, Bad: true, odds: 1},
	Ghost:       {Name: "ghost", Seconds: 10, Bad: true, odds: 1},
	Reset:       {Name: "reset", Bad: true, odds: 1},
	Prolong:     {Name: "prolong", odds: 1},
	Explosive:   {Name: "explosive", Seconds: 8, odds: 3},
	Weak:        {Name: "weak", Seconds: 10, Bad: true, odds: 1},
	GoodMagnet:  {Name: "magnet", Seconds: 20, odds: 2},
	BadMagnet:   {Name: "jinx", Seconds: 15, Bad: true, odds: 1},
	Prism:       {Name: "prism", Seconds: 12, odds: 6, coop: true},
	Brush:       {Name: "brush", Seconds: 12, odds: 3, coop: true},
	Swap:        {Name: "swap", odds: 2},
	Claim:       {Name: "claim", odds: 2},
	Bridge:      {Name: "bridge", Seconds: 12, odds: 4, coop: true},
}

// Traits returns the facts of an extra.
func (e Extra) Traits() Traits { return traits[e] }

func (s *State) randomExtra() Extra {
	odds := func(t *Traits) int {
		if t.coop && s.Versus {
			return 0
		}
		return t.odds
	}
	total := 0
	for i := range traits {
		total += odds(&traits[i])
	}
	extra := NoExtra
	for draw := s.rand.IntN(total); draw >= 0; draw -= odds(&traits[extra]) {
		extra++
	}
	return extra
}
