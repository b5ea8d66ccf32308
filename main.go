//go:build !js

// Quintet is five games on one deterministic engine.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"quintet/internal/cli"
	"quintet/internal/games"
)

//go:generate go run ./internal/webbuild assets/web

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.
	os.Exit(cli.Run(ctx, games.All(), os.Args[1:], os.Stdout, os.Stderr))
}
