package scenario

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quintet/entities"
	"quintet/entities/drones"
	"quintet/levels"
	"quintet/physics"
)

// reader builds a File, and remembers the line of each part for later faults.
type reader struct {
	scanner
	*File
	lines         map[string]int
	obstacleLines []int
}

// Read returns the scenario in a level. Its error is a *levels.Error.
func Read(level entities.Level) (*File, error) {
	r, err := parse(level)
	if err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	return r.completed(), nil
}

// ReadUnfinished is Read for an editor: each statement must be sound, but they need not fit together.
func ReadUnfinished(level entities.Level) (*File, error) {
	r, err := parse(level)
	if err != nil {
		return nil, err
	}
	return r.completed(), nil
}

func (r *reader) completed() *File {
	if r.Sight == 0 {
		if r.Sight = farSight; r.Size() > largeBattle {
			r.Sight = nearSight
		}
	}
	return r.File
}

func parse(level entities.Level) (*reader, error) {
	r := &reader{scanner: scanner{Lines: levels.Lines{File: level.Name}}, File: blank(), lines: map[string]int{}}
	if len(level.Data) > maxBytes {
		return nil, r.Fault("a scenario has at most %d KiB", maxBytes>>10)
	}
	for r.Rest = levels.Text(level); r.nextLine(); {
		if err := r.statement(r.take()); err != nil {
			return nil, err
		}
		if extra := r.peek(); extra != "" {
			return nil, r.Fault("%q is one word too many", clip(extra))
		}
	}
	if note := r.note(); note != "" {
		r.Notes[""] = note
	}
	return r, nil
}

func (r *reader) statement(word string) error {
	switch word {
	case "wood", "rock":
		return r.obstacle(word)
	case "team":
		return r.team()
	case "tree":
		return r.tree()
	}
	if err := r.once(word); err != nil {
		return err
	}
	switch word {
	case "scenario":
		if version := r.take(); version != format(Version) {
			return r.Fault("this release reads \"scenario %d\", not %q", Version, clip(version))
		}
		return nil
	case "title":
		return r.title()
	case "drone":
		return r.settings(word, modelSettings(&r.Models[drones.Soldier]), nil)
	case "sniper":
		return r.settings(word, modelSettings(&r.Models[drones.Sniper]), nil)
	}
	settings := battleSettings(&r.Scenario)
	if found, ok := find(settings, word); ok {
		return r.numbers(word, found.numbers...)
	}
	return r.Fault("no statement %q: choose from title, %s, drone, sniper, team, wood, rock, tree; a comment starts with #",
		clip(word), names(settings))
}

// once refuses a second statement of the same name, and files the first one's comments.
func (r *reader) once(name string) error {
	if first, seen := r.lines[name]; seen {
		return r.Fault("%s was given on line %d already", name, first)
	}
	r.lines[name] = r.Line
	if note := r.note(); note != "" {
		r.Notes[name] = note
	}
	return nil
}

func (r *reader) title() error {
	r.Title, r.words = strings.Join(strings.Fields(r.text)[1:], " "), nil
	if utf8.RuneCountInString(r.Title) > maxTitle || strings.ContainsFunc(r.Title, unicode.IsControl) {
		return r.Fault("a title is at most %d printable characters", maxTitle)
	}
	return nil
}

// settings reads the rest of a line. With tree, it also takes the name of a tree.
func (r *reader) settings(what string, settings []setting, tree *string) error {
	var seen []string
	for r.peek() != "" {
		word := r.take()
		if slices.Contains(seen, word) {
			return r.Fault("%s has %s twice", what, word)
		}
		seen = append(seen, word)
		found, ok := find(settings, word)
		switch {
		case ok:
			if err := r.numbers(word, found.numbers...); err != nil {
				return err
			}
		case tree == nil:
			return r.Fault("%s has no %q: choose from %s", what, clip(word), names(settings))
		case word == "tree":
			*tree = r.take()
		default:
			return r.Fault("%s has no %q: choose from %s, tree", what, clip(word), names(settings))
		}
	}
	return nil
}

func (r *reader) team() error {
	name := r.take()
	for team := range drones.Team(drones.Teams) {
		if name != team.String() {
			continue
		}
		if err := r.once("team " + name); err != nil {
			return err
		}
		army, camp := &r.Armies[team], rectangle{}
		army.Tree, army.Castle.X = Shared, -1
		err := r.settings("team "+name, armySettings(army, &camp), &army.Tree)
		army.Camp = camp.rect()
		return err
	}
	return r.Fault("no team %q: choose from red, green, violet, blue", clip(name))
}

func (r *reader) obstacle(word string) error {
	obstacle := drones.Obstacle{Rock: word == "rock", Note: r.note()}
	var numbers []number
	switch count := len(r.words); {
	case len(r.Obstacles) == MaxObstacles:
		return r.Fault("a scenario has at most %d woods and rocks", MaxObstacles)
	case count == 3:
		numbers = []number{coordinate(&obstacle.Centre.X), coordinate(&obstacle.Centre.Y), decimal(&obstacle.Radius, 1, drones.MaxSide)}
	case count%2 == 0 && count >= 6 && count <= 2*MaxCorners:
		obstacle.Corners = make([]physics.Vec, count/2)
		for i := range obstacle.Corners {
			numbers = append(numbers, coordinate(&obstacle.Corners[i].X), coordinate(&obstacle.Corners[i].Y))
		}
	default:
		return r.Fault("a %s is X Y RADIUS, or X Y for each of 3 to %d corners", word, MaxCorners)
	}
	err := r.numbers(word, numbers...)
	r.Obstacles, r.obstacleLines = append(r.Obstacles, obstacle), append(r.obstacleLines, r.Line)
	return err
}

func find(settings []setting, name string) (setting, bool) {
	for _, s := range settings {
		if s.name == name {
			return s, true
		}
	}
	return setting{}, false
}

func names(settings []setting) string {
	list := make([]string, len(settings))
	for i, s := range settings {
		list[i] = s.name
	}
	return strings.Join(list, ", ")
}
