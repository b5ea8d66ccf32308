package scenario

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"quintet/entities/drones"
)

// number is a place for one number of a file, with its limits.
type number struct {
	decimal *float64
	whole   *int
	lo, hi  float64
}

func decimal(to *float64, lo, hi float64) number { return number{decimal: to, lo: lo, hi: hi} }

func whole(to *int, lo, hi float64) number { return number{whole: to, lo: lo, hi: hi} }

func coordinate(to *float64) number { return decimal(to, 0, drones.MaxSide) }

// set reads word, which belongs to what.
func (n number) set(what, word string) error {
	value, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil && strings.Contains(word, ","):
		return fmt.Errorf("%s: %q is not a number; write numbers as 1500 or 0.5, with spaces between them", what, clip(word))
	case err != nil:
		return fmt.Errorf("%s: %q is not a number", what, clip(word))
	case !(value >= n.lo && value <= n.hi):
		return fmt.Errorf("%s: %s is not from %s to %s", what, clip(word), format(n.lo), format(n.hi))
	case n.decimal != nil:
		*n.decimal = value
	case value != math.Floor(value):
		return fmt.Errorf("%s: %s is not a whole number", what, clip(word))
	default:
		*n.whole = int(value)
	}
	return nil
}

func (n number) String() string {
	if n.decimal != nil {
		return format(*n.decimal)
	}
	return strconv.Itoa(*n.whole)
}

func format(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// tidy removes the noise that a subtraction leaves in the last bits.
func tidy(value float64) float64 { return math.Round(value*1e9) / 1e9 }

// clip shortens a word for a message.
func clip(word string) string { return fmt.Sprintf("%.*s", maxName, word) }

// setting is a word and the numbers after it. The same tables of settings serve
// the reader and the writer.
type setting struct {
	name    string
	numbers []number
}

func named(name string, numbers ...number) setting { return setting{name, numbers} }

func (s setting) String() string {
	words := []string{s.name}
	for _, n := range s.numbers {
		words = append(words, n.String())
	}
	return strings.Join(words, " ")
}

func battleSettings(s *drones.Scenario) []setting {
	return []setting{
		named("field", decimal(&s.Width, 40, drones.MaxSide), decimal(&s.Height, 40, drones.MaxSide)),
		named("sight", decimal(&s.Sight, 1, maxRadius)),
		named("focus-after", decimal(&s.FocusAfter, 0, 100_000)),
		named("gold", whole(&s.Gold, 0, 1_000_000)),
		named("price", whole(&s.Price, 1, 1000)),
		named("bounty", whole(&s.Bounty, 0, 1000)),
	}
}

func modelSettings(m *drones.Model) []setting {
	return []setting{
		named("health", whole(&m.Health, 1, 10_000)),
		named("speed", decimal(&m.Speed, 2, drones.MaxSpeed)),
		named("range", decimal(&m.Range, 4, 200)),
		named("burst", whole(&m.Burst, 1, 20)),
		named("reload", decimal(&m.Reload, 0.1, 60)),
		named("damage", whole(&m.Damage, 1, 10_000)),
		named("orb-speed", decimal(&m.OrbSpeed, 2, 400)),
		named("orb-life", decimal(&m.OrbLife, 0.05, 10)),
	}
}

func armySettings(a *drones.Army, camp *rectangle) []setting {
	return []setting{
		named("drones", whole(&a.Soldiers, 0, drones.MaxDrones)),
		named("snipers", whole(&a.Snipers, 0, drones.MaxDrones)),
		named("castle", coordinate(&a.Castle.X), coordinate(&a.Castle.Y)),
		named("camp", coordinate(&camp.x), coordinate(&camp.y), decimal(&camp.width, 3, drones.MaxSide), decimal(&camp.height, 3, drones.MaxSide)),
	}
}

const maxRadius = 2 * drones.MaxSide

// arguments returns the limits of a node's numbers, and whether they may all be left out.
func arguments(op drones.Op, args *[2]float64, count *int) (numbers []number, optional bool) {
	switch op {
	case drones.Repeat:
		return []number{whole(count, 1, 255)}, true
	case drones.Closest, drones.Furthest:
		return []number{decimal(&args[0], 0, maxRadius), decimal(&args[1], 0, maxRadius)}, true
	case drones.EnemyWithin:
		return []number{decimal(&args[0], 1, maxRadius)}, false
	case drones.HealthBelow, drones.Chance:
		return []number{whole(count, 0, 100)}, false
	case drones.Retreat, drones.Wait:
		return []number{decimal(&args[0], 0.05, 600)}, false
	}
	return nil, true
}
