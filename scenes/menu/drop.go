package menu

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"

	"quintet/entities"
	"quintet/levels"
	"quintet/netplay/replay"
	"quintet/scenes/launch"
	"quintet/scenes/shell"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

// openDropped opens the first of the files dropped on the window, over whatever is showing.
func openDropped(app *shell.App, games stage.Games, files fs.FS) (shell.Scene, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return nil, errors.Join(errors.New(app.T("The dropped file cannot be read.")), err)
	}
	name := entries[0].Name()
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	// What the replay reader takes before it gives up is read again as a level.
	var start bytes.Buffer
	_, err = replay.ReadHeader(io.TeeReader(file, &start))
	whole := io.MultiReader(&start, file)
	if errors.Is(err, replay.ErrNotReplay) {
		level, err := levels.Read(name, whole)
		if err != nil {
			return nil, err
		}
		return openLevel(app, games, level)
	}
	recorded, err := replay.Read(whole)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return launch.Watch(app, games, recorded)
}

// openLevel plays a level with the game that can read it. If none can, the
// player says which was meant, and is told that game's objection.
func openLevel(app *shell.App, games stage.Games, level entities.Level) (shell.Scene, error) {
	question := &shell.Question{App: app, Title: level.Name, Text: app.T("No game can read this file. Which is it meant for?")}
	for _, game := range games {
		offer, err := game.Rules.Offer(level)
		if err == nil {
			return launch.Play(app, launch.Match{Game: game, Setup: offer.Adapt(entities.Setup{Level: level, Seed: rand.Uint64()})})
		}
		question.Answers = append(question.Answers, ui.Item{Label: app.T(game.Title), Do: func() { question.Text = err.Error() }})
	}
	return question, nil
}
