// Verifier checks the replays in a folder, and that its own bots play each of
// them again move for move. It links only the rules, so it cross-compiles quickly.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"quintet/entities"
	"quintet/internal/games"
	"quintet/netplay/replay"
)

func main() {
	files, err := os.ReadDir(os.Args[1])
	for _, file := range files {
		if fault := check(filepath.Join(os.Args[1], file.Name())); fault != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", file.Name(), fault))
		}
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	fmt.Println(len(files), "verified on", runtime.GOARCH)
}

func check(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	recorded, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	game, err := games.Catalog().Find(recorded.Game)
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
