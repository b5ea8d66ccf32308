package duel

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode"

	"quintet/entities"
	"quintet/entities/battleship"
	"quintet/netplay"
	"quintet/netplay/replay"
)

// Config is all that is settled before a duel.
type Config struct {
	// Game is battleship, and Level this side's fleet file. It is sent nowhere.
	Game  entities.Game
	Level entities.Level
	// Player is a person or one of our bots.
	Player entities.Player
	Seed   uint64
	// Host says that this side listens.
	Host    bool
	Dialect Dialect
	// Pause is the least time between two of our messages in a row, and Timeout
	// the longest wait for one of theirs.
	Pause, Timeout time.Duration
}

// Duel is one game against another program.
type Duel struct {
	config    Config
	us, them  entities.Seat
	link      *link
	bot       entities.Bot
	orders    chan battleship.Order // from the person, when there is no bot
	watched   bool                  // each turn gets its time to show
	earlyShot *message              // came while the person was still placing

	// mutex guards what follows. Only Play changes the match, so it reads freely.
	mutex     sync.Mutex
	match     *entities.Match
	battle    *battleship.Battle
	recorder  *replay.Recorder // nil until names are exchanged
	news      netplay.News
	steppedAt time.Time
	ordered   bool // the person's order has not been played yet
}

// New returns a duel that has not met its opponent.
func New(config Config) (*Duel, error) {
	if len(config.Player.Name) > MaxName {
		return nil, fmt.Errorf("a name has at most %d bytes", MaxName)
	}
	d := &Duel{config: config, orders: make(chan battleship.Order, 1)}
	if config.Host != config.Dialect.HostFirst {
		d.us = 1
	}
	d.them = battleship.Enemy(d.us)
	setup := entities.Setup{Level: config.Level, Seed: config.Seed, Players: entities.Players(entities.Program, entities.Program)}
	setup.Players[d.us] = entities.Player{Who: config.Player.Who, Name: displayName(config.Player.Name)}
	if config.Dialect.NoBlast {
		setup.Options = map[string]string{battleship.BlastOption: entities.Off}
	}
	var err error
	if d.match, err = entities.Begin(config.Game, setup); err != nil {
		return nil, err
	}
	d.battle = d.match.State.(*battleship.Battle)
	if config.Player.Who.IsBot() {
		d.bot = d.battle.NewBot(d.us, config.Player.Who)
	}
	return d, nil
}

// Play meets the other program and plays to the end. It is called once.
func (d *Duel) Play(ctx context.Context, meet Meet) error {
	conn, err := meet(ctx)
	if err != nil {
		return err
	}
	d.link = newLink(conn, d.config.Pause, d.config.Timeout)
	defer d.link.close()
	if err := d.greet(ctx); err != nil {
		return err
	}
	for err == nil && d.battle.Phase < battleship.Closing {
		switch {
		case d.battle.Phase == battleship.Placing:
			err = d.deploy(ctx)
		case d.battle.Turn == d.us:
			err = d.attack(ctx)
		default:
			err = d.defend(ctx)
		}
	}
	if err != nil {
		return err
	}
	return d.part(ctx)
}

// step takes a tick, once the last one has been shown.
func (d *Duel) step(ctx context.Context, inputs ...entities.Input) {
	if d.watched {
		_ = sleep(ctx, time.Until(d.steppedAt.Add(d.battle.Pace().Period))) // The next wait notices a cancellation.
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	var events entities.Events
	d.match.Step(inputs, &events)
	d.recorder.Record(inputs, events)
	d.steppedAt, d.ordered = time.Now(), false
	if d.watched {
		d.news.Events = append(d.news.Events, events...)
	}
}

// Verdict is how a duel ended for this side.
type Verdict uint8

// A duel that broke off is Unfinished: nobody is said to have won it.
const (
	Unfinished Verdict = iota
	Won
	Lost
	Drawn
)

// Result is a duel so far.
type Result struct {
	Verdict  Verdict
	Opponent string
	Rounds   int
	// Replay holds what this side saw. It is nil if no game began.
	Replay *replay.Replay
}

// Result can be called at any time, from any goroutine.
func (d *Duel) Result() Result {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	result := Result{Opponent: d.match.Setup.Players[d.them].Name, Rounds: d.battle.Round}
	if d.match.Tick() > 0 {
		result.Replay = d.recorder.Replay()
	}
	switch outcome := d.battle.Outcome(); {
	case !outcome.Over:
	case outcome.Winners.Has(d.us):
		result.Verdict = Won
	case outcome.Winners.Has(d.them):
		result.Verdict = Lost
	default:
		result.Verdict = Drawn
	}
	return result
}

// longestName is the most characters of a name that are shown.
const longestName = 24

// displayName makes any bytes safe to print.
func displayName(name string) string {
	printable := []rune(strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return -1
	}, name))
	return string(printable[:min(len(printable), longestName)])
}
