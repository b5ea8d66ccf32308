//go:build !js

// Package web is the page that plays Quintet in a browser. Its folder always
// holds the page, and go generate adds the game. As it stands, the folder is also
// a site for any static web server.
package web

import (
	"embed"
	"io/fs"
)

// What go generate adds.
const (
	// Game is the wasm, gzipped. The page expands it, so that it travels
	// compressed from any server, and none takes it for an encoding of its own.
	Game = "quintet.wasmz"
	// Runtime is Go's own script, from the toolchain that built Game.
	Runtime = "wasm_exec.js"
	// Manifest holds a Build.
	Manifest = "quintet.json"
	Icon     = "quintet.png"
)

// Build tells the page which game to load.
type Build struct {
	// Stamp changes with Game and Runtime, and goes in their addresses.
	Stamp string `json:"stamp"`
	// Size is Game's, in bytes.
	Size int `json:"size"`
}

//go:embed *.html *.js quintet.*
var files embed.FS

// Files returns the folder as it was when this program was built.
func Files() fs.FS { return files }
