package room

import "time"

const (
	// allowance is the work that a room can do at once, as when it starts a large match.
	allowance = time.Second
	// heavyWork is the usual length of a turn with a tick above which a room is a costly one.
	heavyWork = 2 * time.Millisecond
	// slowedFor is how long the members are told of a rest.
	slowedFor = 3 * time.Second
)

// meter keeps a room to its share of the time.
type meter struct {
	debt     time.Duration // work not yet paid for by time passing
	usual    time.Duration // a moving mean of one turn with a tick
	at       time.Time
	restedAt time.Time
}

func (m *meter) charge(work time.Duration) { m.debt += work }

// weigh notes a turn that moved a match on. Other work is left out, or a crowd's pings would hide a costly match.
func (m *meter) weigh(work time.Duration) {
	// One slow turn, as when the machine hiccups, does not make a room heavy.
	m.usual += (min(work, 8*heavyWork) - m.usual) / 16
}

// rest returns how long the room must do nothing.
func (m *meter) rest(now time.Time, share float64) time.Duration {
	m.debt = max(m.debt-time.Duration(float64(now.Sub(m.at))*share), 0)
	m.at = now
	if m.debt <= allowance || share >= 1 {
		return 0
	}
	m.restedAt = now
	return time.Duration(float64(m.debt-allowance) / share)
}

// exhausted says that requests have run up more than a resting match ever does.
func (m *meter) exhausted() bool { return m.debt > 2*allowance }

func (m *meter) heavy() bool { return m.usual > heavyWork }

func (m *meter) slowed(now time.Time) bool { return now.Sub(m.restedAt) < slowedFor }
