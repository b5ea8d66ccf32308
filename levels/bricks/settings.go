package bricks

import (
	"fmt"
	"strconv"
	"strings"

	"quintet/entities"
	"quintet/entities/arkanoid"
)

// MaxText is the most characters kept of a title, an author or a hint.
const MaxText = 120

// Setting is one "key: value" line of a stage. The reader, the writer and an
// editor all go through it.
type Setting struct {
	Key string
	Get func() string
	Set func(value string) error
}

// Settings returns all the settings of a stage, in the order that they are written.
func Settings(stage *arkanoid.Stage) []Setting {
	return []Setting{
		text("author", &stage.Author),
		text("hint", &stage.Hint),
		decimal("speed", &stage.Speed, 1, 50),
		whole("balls", &stage.Balls, 1, 20000),
		whole("ball-size", &stage.BallSize, 2, 24),
		whole("block-width", &stage.BlockWidth, 20, 175),
		whole("block-height", &stage.BlockHeight, 15, 100),
		whole("top", &stage.Top, 0, arkanoid.LowestBlock),
		whole("strength", &stage.Strength, 1, 1000),
		whole("drops", &stage.Drops, 0, 100),
		whole("regrow", &stage.Regrow, 0, 300),
		whole("time", &stage.Time, 0, 3600),
		toggle("floor", &stage.Floor),
		toggle("help", &stage.Help),
	}
}

func text(key string, field *string) Setting {
	return Setting{key, func() string { return *field }, func(value string) error {
		*field = clipped(value)
		return nil
	}}
}

func whole(key string, field *int, lo, hi int) Setting {
	return Setting{key, func() string { return strconv.Itoa(*field) }, func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < lo || n > hi {
			return fmt.Errorf("%s is a whole number from %d to %d, not %.20q", key, lo, hi, value)
		}
		*field = n
		return nil
	}}
}

func decimal(key string, field *float64, lo, hi float64) Setting {
	return Setting{key, func() string { return strconv.FormatFloat(*field, 'f', -1, 64) }, func(value string) error {
		if n, err := strconv.ParseFloat(value, 64); err == nil && n >= lo && n <= hi {
			*field = n
			return nil
		}
		return fmt.Errorf("%s is a number from %g to %g, such as 6.5, not %.20q", key, lo, hi, value)
	}}
}

func toggle(key string, field *bool) Setting {
	get := func() string {
		if *field {
			return entities.On
		}
		return entities.Off
	}
	return Setting{key, get, func(value string) error {
		switch strings.ToLower(value) {
		case entities.On, "yes", "true":
			*field = true
		case entities.Off, "no", "false":
			*field = false
		default:
			return fmt.Errorf("%s is on or off, not %.20q", key, value)
		}
		return nil
	}}
}

func clipped(text string) string { return strings.TrimSpace(fmt.Sprintf("%.*s", MaxText, text)) }
