package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"quintet/assets/web"
	"quintet/internal/version"
	"quintet/netplay/client"
	"quintet/netplay/host"
	"quintet/netplay/invite"
	"quintet/netplay/nearby"
	"quintet/netplay/page"
	"quintet/scenes/lobby"
	"quintet/scenes/menu"
	"quintet/scenes/shell"
)

type menuCommand struct{}

func (*menuCommand) Help() string { return "Example:\n\n  quintet" }

func (*menuCommand) Run(ctx context.Context, env *environment) error { return env.openWindow(ctx, nil) }

func (env *environment) network() lobby.Network {
	network := lobby.Network{
		Games: env.scenes, List: client.List, OffersPage: page.Offered,
		Hosting: host.Options{
			Listen: env.probe.Listen, Announce: usesMDNS(), Page: page.New(web.Files()),
			Version: version.Number, OnCrash: keepCrash(slog.New(slog.NewTextHandler(env.stderr, nil))),
		},
		OnHost: func(invitation invite.Address) { fmt.Fprintln(env.stdout, "hosting at", invitation.Link()) },
	}
	if usesMDNS() {
		network.Browse = nearby.Browse
	}
	return network
}

// usesMDNS says whether this program may announce itself on the local network, and look for others there.
func usesMDNS() bool { return os.Getenv("QUINTET_MDNS") != "off" }

func (env *environment) openWindow(ctx context.Context, opening shell.Opening) error {
	err := menu.Run(ctx, env.network(), shell.Config{Version: version.String(), Opening: opening, Clipboard: systemClipboard{}, Probe: env.probe})
	if errors.Is(err, shell.ErrNoDisplay) {
		return fmt.Errorf("%w; sim and serve need none", err)
	}
	return err
}
