// Package levels finds level files and holds what their readers share. Each
// package below it reads and writes one game's format, embeds that game's
// built-in levels, and joins them to the rules as an entities.Game.
package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"quintet/entities"
)

// MaxSize is the most bytes in a level file.
const MaxSize = 16 << 20

// Open returns a game's built-in level of that name, or else the file at that
// path. An empty name gives the default level.
func Open(game entities.Game, nameOrPath string) (entities.Level, error) {
	var names []string
	for _, level := range game.Levels() {
		if nameOrPath == "" || nameOrPath == level.Name {
			return level, nil
		}
		names = append(names, level.Name)
	}
	level, err := ReadFile(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file, and the built-in levels are %s", nameOrPath, strings.Join(names, ", "))
	}
	return level, err
}

// ReadFile returns the level file at a path.
func ReadFile(name string) (entities.Level, error) {
	file, err := os.Open(name)
	if err != nil {
		return entities.Level{}, err
	}
	defer file.Close()
	return Read(name, file)
}

// Read returns a level of at most MaxSize bytes from r.
func Read(name string, r io.Reader) (entities.Level, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return entities.Level{}, err
	}
	if len(data) > MaxSize {
		return entities.Level{}, fmt.Errorf("%s: a level has at most %d MiB", name, MaxSize>>20)
	}
	return entities.Level{Name: name, Data: data}, nil
}

// Embedded returns the named levels, in that order, from the files with that
// extension in the folder "builtin". A name that is missing is a bug.
func Embedded(files fs.FS, extension string, names ...string) []entities.Level {
	levels := make([]entities.Level, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(files, "builtin/"+name+extension)
		if err != nil {
			panic(err)
		}
		levels[i] = entities.Level{Name: name, Data: data}
	}
	return levels
}
