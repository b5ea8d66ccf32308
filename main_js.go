package main

import (
	"log"

	"quintet/internal/games"
	"quintet/internal/version"
	"quintet/scenes/browser"
)

// A page has no command line, and links no server.
func main() {
	if err := browser.Run(games.All(), version.String()); err != nil {
		log.Fatal(err)
	}
}
