package drones

import (
	"encoding/json"
	"time"

	"quintet/entities"
	"quintet/physics"
)

// Battle is a drone war in progress. Its exported fields are for reading.
type Battle struct {
	Scenario *Scenario
	Tick     int
	Sides    [Teams]Side
	// Drones are the living, in rows from the top of the field.
	Drones []Drone
	Orbs   []Orb

	luck    physics.Rand // never advanced: every draw is a fork of it
	born    int32        // the number of IDs given out
	quiet   int          // ticks since a drone was hurt
	outcome entities.Outcome

	// Fixed by the scenario.
	builds    [Kinds]build
	programs  [Teams]program
	ground    *ground
	startTick int
	focusTick int
	patience  int // quiet ticks that make a draw

	work
}

// New deploys the armies of a scenario that its reader has checked.
func New(scenario *Scenario, seed uint64) *Battle {
	b := &Battle{
		Scenario:  scenario,
		luck:      physics.Rand(seed),
		ground:    newGround(scenario),
		startTick: int(ticks(scenario.Muster)),
		focusTick: int(ticks(scenario.Muster)) + int(scenario.FocusAfter*TicksPerSecond),
		patience:  patience(scenario),
	}
	for kind, model := range scenario.Models {
		b.builds[kind] = model.build(scenario.Sight)
	}
	b.reserve()
	for team, army := range scenario.Armies {
		b.programs[team] = compile(&scenario.TreeNamed(army.Tree).Root)
		b.Sides[team] = Side{Gold: scenario.Gold, Orders: [Squads]Order{Attack, Defend}, Focus: None}
		b.deploy(Team(team), army)
	}
	b.regroup()
	b.judge()
	return b
}

// Step takes one tick.
func (b *Battle) Step(inputs entities.Inputs, events *entities.Events) {
	b.chooseFocus(events)
	b.moveDronesAndOrbs()
	b.strike(events)
	b.bury(events)
	b.launchOrbs(events)
	b.obey(inputs.Commands, events)
	b.regroup()
	b.Tick++
	b.judge()
}

// Pace is twenty ticks a second.
func (b *Battle) Pace() entities.Pace { return entities.Pace{Period: time.Second / TicksPerSecond} }

// Elapsed returns the ticks since the muster ended. It is negative until then.
func (b *Battle) Elapsed() int { return b.Tick - b.startTick }

// Outcome says who won.
func (b *Battle) Outcome() entities.Outcome { return b.outcome }

// judge gives the battle to the last team left. It is a draw if none is, or if
// the trees have stopped fighting.
func (b *Battle) judge() {
	var standing entities.Seats
	for team := range b.Sides {
		if b.Sides[team].Alive() > 0 {
			standing |= entities.SeatsOf(entities.Seat(team))
		}
	}
	b.outcome = entities.Outcome{Over: standing == 0 || b.quiet >= b.patience}
	if standing.Count() == 1 {
		b.outcome = entities.Outcome{Over: true, Winners: standing, Winner: Team(standing.First()).String()}
	}
}

// patience is a minute more than the slowest drone takes to walk two sides of the field.
func patience(s *Scenario) int {
	slowest := min(s.Models[Soldier].Speed, s.Models[Sniper].Speed)
	return (60 + int((s.Width+s.Height)/slowest)) * TicksPerSecond
}

// Report is a battle's figures in a line of statistics.
type Report struct {
	Alive int `json:"alive"`
	// Seconds is the length of the battle in whole seconds.
	Seconds int `json:"seconds"`
	// Survivors is by team name.
	Survivors map[string]int `json:"survivors"`
}

// Report makes a Battle an entities.Reporter.
func (b *Battle) Report() (json.RawMessage, error) {
	report := Report{Alive: len(b.Drones), Seconds: max(b.Elapsed(), 0) / TicksPerSecond, Survivors: map[string]int{}}
	for team := range Team(Teams) {
		report.Survivors[team.String()] = b.Sides[team].Alive()
	}
	return json.Marshal(report)
}

// dice returns the random numbers of one drone in this tick.
func (b *Battle) dice(id int32) physics.Rand { return b.luck.Fork(uint64(b.Tick)<<32 | uint64(id)) }
