//go:build !js

// Webbuild builds the game for browsers into the folder that it is given. It is
// what go generate runs.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"quintet/assets"
	"quintet/assets/web"
)

const iconSize = 256 // pixels

func main() {
	err := errors.New("give one folder to build into")
	if len(os.Args) == 2 {
		err = build(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "webbuild:", err)
		os.Exit(1)
	}
}

func build(folder string) error {
	game, err := compile()
	if err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", web.Runtime))
	if err != nil {
		return err
	}
	sum := sha256.Sum256(slices.Concat(game, runtime))
	manifest, err := json.Marshal(web.Build{Stamp: fmt.Sprintf("%x", sum[:8]), Size: len(game)})
	var icon bytes.Buffer
	if err := errors.Join(err, png.Encode(&icon, assets.Icon(iconSize))); err != nil {
		return err
	}
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(folder, name), data, 0o666) }
	if err := errors.Join(write(web.Game, game), write(web.Runtime, runtime), write(web.Icon, icon.Bytes())); err != nil {
		return err
	}
	return write(web.Manifest, manifest) // Last, as it says that the rest is there.
}

// compile returns the wasm, gzipped.
func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "quintet-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "quintet.wasm")
	command := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", output, "quintet")
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("go build: %w", err)
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
