package track

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"quintet/entities"
	"quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/entities/race/solver"
	"quintet/levels"
)

// The modes and options of a race.
const (
	ModeTurns    = "turns"
	ModeRealTime = "realtime"

	OptionLanding = "landing"
	OptionTrack   = "track"
	OptionTempo   = "tempo" // beats a minute
)

// maxSurveyed is the most cells that Offer will check for a way to the finish, as menus call it.
const maxSurveyed = 1 << 16

//go:embed builtin
var builtin embed.FS

// Game is vector racing.
type Game struct{}

// Info names the game.
func (Game) Info() entities.Info { return entities.Info{Name: "race", Rules: 1} }

// Describe returns the text form of an event.
func (Game) Describe(event entities.Event) string { return race.Describe(event) }

// Levels returns the built-in tracks, easiest first, and then the generated one.
func (Game) Levels() []entities.Level {
	return levels.Embedded(builtin, ".txt",
		"inertia", "first-bend", "oval", "hairpin", "slalom", "kidney", "crossover", "split",
		"harbour", "spiral", "switchback", "needle", "grand-prix", "endless")
}

// Offer says what a track file holds.
func (Game) Offer(level entities.Level) (entities.Offer, error) {
	file, err := read(level, 0)
	if err != nil {
		return entities.Offer{}, err
	}
	offer := entities.Offer{
		Title: file.tracks[0].Title, Summary: file.summary(), Count: len(file.tracks),
		Warnings: append(file.warnings, deadEnds(file.tracks)...),
		Modes:    []string{ModeTurns, ModeRealTime},
		Options: []entities.Option{
			{Name: OptionTempo, Values: []string{"60", "75", "90", "120", "150", "180", "30", "45"}},
			{Name: OptionLanding, Values: []string{entities.Off, entities.On}},
		},
		MinSeats: 1, PlaySeats: []entities.Who{entities.Human}, SimSeats: entities.Strengths(),
	}
	for seat := range entities.Seat(race.MaxCars) {
		offer.SeatNames = append(offer.SeatNames, race.SeatName(seat))
	}
	if len(file.tracks) > 1 {
		choice := entities.Option{Name: OptionTrack}
		for i := range file.tracks {
			choice.Values = append(choice.Values, strconv.Itoa(i+1))
		}
		offer.Options = slices.Insert(offer.Options, 0, choice)
	}
	return offer, nil
}

// Start lines up the cars.
func (Game) Start(setup entities.Setup) (entities.State, error) {
	course, err := Course(setup.Level, max(setup.Number(OptionTrack), 1), setup.Seed, setup.Switch(OptionLanding))
	if err != nil {
		return nil, err
	}
	config := race.Config{Course: course, Seats: len(setup.Players), Watched: setup.Humans() == 0, Seed: setup.Seed}
	if setup.Mode == ModeRealTime {
		config.Beat = time.Minute / time.Duration(setup.Number(OptionTempo))
	}
	return race.New(config), nil
}

// Course returns one track of a file, counted from 1, under one of the move rules.
func Course(level entities.Level, number int, seed uint64, landing bool) (*circuit.Course, error) {
	tracks, err := Read(level, seed)
	if err != nil {
		return nil, err
	}
	if number < 1 || number > len(tracks) {
		return nil, fmt.Errorf("%s: no track %d: the file holds %d", level.Name, number, len(tracks))
	}
	return circuit.NewCourse(tracks[number-1], landing), nil
}

func (f *contents) summary() string {
	if len(f.tracks) > 1 {
		return fmt.Sprintf("%d tracks", len(f.tracks))
	}
	if f.generated {
		return "a new circuit for every seed"
	}
	course := circuit.NewCourse(f.tracks[0], false)
	parts := []string{fmt.Sprintf("%d×%d cells", course.Cols, course.Rows), levels.Counted(len(course.Starts), "start")}
	if len(course.Checkpoints) > 0 {
		parts = append(parts, levels.Counted(len(course.Checkpoints), "checkpoint"))
	}
	if slices.ContainsFunc(course.Cells, func(cell circuit.Cell) bool { return cell.Arrow() != circuit.Point{} }) {
		parts = append(parts, "a one-way finish")
	}
	return strings.Join(parts, ", ")
}

// deadEnds warns of tracks whose finish is walled off.
func deadEnds(tracks []*circuit.Track) (warnings []string) {
	cells := 0
	for i, track := range tracks {
		if cells += len(track.Cells); cells > maxSurveyed {
			break
		}
		course := circuit.NewCourse(track, false)
		if err := solver.New(course).Connected(context.Background(), course.Grid()); err != nil {
			warnings = append(warnings, fmt.Sprintf("track %d cannot be finished: %v", i+1, err))
		}
	}
	return warnings
}
