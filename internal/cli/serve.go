package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"quintet/assets/web"
	"quintet/entities"
	"quintet/internal/store"
	"quintet/internal/version"
	"quintet/netplay/metrics"
	"quintet/netplay/nearby"
	"quintet/netplay/page"
	"quintet/netplay/replay"
	"quintet/netplay/server"
)

type serveCommand struct {
	Listen      string   `placeholder:"ADDR" default:":7450" help:"Where to listen; the default is port 7450 of every interface."`
	Metrics     string   `placeholder:"ADDR" help:"Serve Prometheus metrics at /metrics on this other address."`
	AllowOrigin []string `placeholder:"ORIGIN" help:"Let pages from this other site connect, such as https://example.org."`
	BehindProxy bool     `help:"Take each client's address from the proxy's X-Forwarded-For."`

	Open  string            `group:"The open room" placeholder:"GAME" help:"Add a room that needs no code, for one of ${games}."`
	Level string            `group:"The open room" placeholder:"LEVEL" help:"A built-in level's name, or a file."`
	Mode  string            `group:"The open room" placeholder:"MODE" help:"How to play the level."`
	Seat  []entities.Who    `group:"The open room" placeholder:"WHO" help:"Who takes the next seat: human, easy, medium or hard."`
	Set   map[string]string `group:"The open room" placeholder:"NAME=VALUE" mapsep:"none" help:"Set one of the level's options."`

	MaxRooms       *int           `group:"Limits" placeholder:"N" help:"Rooms at a time."`
	MaxConnections *int           `group:"Limits" placeholder:"N" help:"Connections from one address."`
	MaxWatchers    *int           `group:"Limits" placeholder:"N" help:"Watchers in one room."`
	MaxTries       *int           `group:"Limits" placeholder:"N" help:"New rooms and wrong codes from one address in a second."`
	Idle           *time.Duration `group:"Limits" placeholder:"DURATION" help:"How long an idle room lasts."`
}

func (*serveCommand) Help() string {
	return `Examples:

  quintet serve
  quintet serve --open arkanoid --listen 127.0.0.1:7450`
}

func (c *serveCommand) Run(ctx context.Context, env *environment) error {
	limits, err := c.limits()
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(env.stderr, nil))
	site := page.New(web.Files())
	rooms := server.New(server.Config{
		Catalog: env.games, Version: version.Number, Limits: limits, Log: log, Page: site,
		Origins: c.AllowOrigin, BehindProxy: c.BehindProxy, OnCrash: keepCrash(log),
	})
	defer rooms.Close()
	if err := c.addOpenRoom(rooms, env.games); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	defer listener.Close()
	address := server.Reach(listener)
	fmt.Fprintln(env.stdout, "serving at", address.Page())
	if c.Open != "" {
		fmt.Fprintf(env.stdout, "open room for %s at %s\n", c.Open, address.Link())
	}
	if !site.HasGame() {
		log.Warn("browsers cannot play here; run go generate and build again")
	}
	if usesMDNS() && !c.BehindProxy {
		silence, err := nearby.Announce(listener.Addr(), false)
		defer silence()
		if err != nil {
			log.Warn("not announced", "error", err)
		}
	}
	if c.Metrics != "" {
		figures, err := net.Listen("tcp", c.Metrics)
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		web := &http.Server{Handler: metrics.Handler(rooms), ReadHeaderTimeout: 10 * time.Second}
		defer web.Close()
		go func() { _ = web.Serve(figures) }() // It ends when it is closed.
		fmt.Fprintf(env.stdout, "metrics at %smetrics\n", server.Reach(figures).Page())
	}
	defer log.Info("server closed")
	return rooms.Serve(ctx, listener)
}

func (c *serveCommand) limits() (server.Limits, error) {
	limits := server.DefaultLimits()
	err := errors.Join(
		override(&limits.Rooms, c.MaxRooms, 0, "--max-rooms"),
		override(&limits.Connections, c.MaxConnections, 1, "--max-connections"),
		override(&limits.Watchers, c.MaxWatchers, 0, "--max-watchers"),
		override(&limits.Tries, c.MaxTries, 1, "--max-tries"),
		override(&limits.Idle, c.Idle, time.Second, "--idle"),
	)
	return limits, err
}

func override[N int | time.Duration](limit, flag *N, least N, name string) error {
	if flag == nil {
		return nil
	}
	if *flag < least {
		return fmt.Errorf("%s must be at least %v", name, least)
	}
	*limit = *flag
	return nil
}

func (c *serveCommand) addOpenRoom(rooms *server.Server, games entities.Catalog) error {
	if c.Open == "" {
		if c.Level != "" || c.Mode != "" || len(c.Seat) > 0 || len(c.Set) > 0 {
			return errors.New("--level, --mode, --seat and --set describe the open room, so they need --open GAME")
		}
		return nil
	}
	flags := matchFlags{Game: c.Open, Level: c.Level, Mode: c.Mode, Seat: c.Seat, Set: c.Set}
	asked, err := flags.request(games, 0)
	if err != nil {
		return err
	}
	if err := asked.complete(openSeats(asked.offer)); err != nil {
		return err
	}
	return rooms.AddOpenRoom(asked.setup)
}

// openSeats are a level's usual players, except that a game for one person becomes a game for two.
func openSeats(offer entities.Offer) []entities.Who {
	seats := slices.Clone(offer.PlaySeats)
	if !slices.Contains(seats, entities.Human) || len(offer.SeatNames) < 2 {
		return seats
	}
	return append([]entities.Who{entities.Human, entities.Human}, seats[min(2, len(seats)):]...)
}

// keepCrash stores the replay of a room that panicked beside the window's own crash reports.
func keepCrash(log *slog.Logger) func(*replay.Replay) {
	return func(report *replay.Replay) {
		text := fmt.Sprintf("%s\nA room of %s crashed at tick %d. The server's log has the stack.\n", version.String(), report.Game, report.Ticks)
		if where, err := store.Open().ReportCrash(text, replay.File(report)); err != nil {
			log.Error("crash not saved", "error", err)
		} else {
			log.Error("crash saved", "report", where)
		}
	}
}
