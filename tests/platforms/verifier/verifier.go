// Package verifier is the program that runs on each platform under test.
package verifier

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"quintet/entities"
	"quintet/netplay/replay"
)

// Main checks the replays in the folder that the first argument names, and that
// the bots play each of them again move for move.
func Main(games ...entities.Game) {
	files, err := os.ReadDir(os.Args[1])
	for _, file := range files {
		if fault := check(games, filepath.Join(os.Args[1], file.Name())); fault != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", file.Name(), fault))
		}
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	fmt.Println(len(files), "verified on", runtime.GOARCH)
}

func check(games entities.Catalog, file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	recorded, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	game, err := games.Find(recorded.Game)
	if err != nil {
		return err
	}
	if err := replay.Verify(game, recorded); err != nil {
		return err
	}
	match, err := entities.Begin(game, recorded.Setup)
	if err != nil {
		return err
	}
	runner := entities.NewRunner(match)
	for playing := true; playing && match.Tick() < recorded.Ticks; {
		playing = runner.StepNow(context.Background())
	}
	if match.Checksum() != recorded.Checksum {
		return errors.New("the bots played another match")
	}
	return nil
}
