// Package browser plays the game in real Chromium, from a server that holds the
// wasm which the tests build.
package browser
