//go:build !js

// Quintet is five games on one deterministic engine.
package main

import (
	"quintet/internal/cli"
	"quintet/internal/games"
)

//go:generate go run ./internal/webbuild assets/web

func main() {
	cli.Main(games.All())
}
