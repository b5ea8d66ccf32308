package cli

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"

	"quintet/entities/drones"
	"quintet/levels/scenario"
)

type droneFlags struct {
	CSV  string `name:"csv" placeholder:"FILE" help:"Drones: write the statistics file, one row a battle."`
	Plot string `placeholder:"FILE" help:"Drones: draw the win rates and lengths of the battles, as .png, .svg or .pdf."`
}

// battleResult is how one drone war ended.
type battleResult struct {
	seconds   int
	survivors [drones.Teams]int
	winner    int // a team, or -1 for a draw
}

// droneStatistics writes its files after the last run, so a series that fails
// at once leaves older files as they were.
func (f *droneFlags) droneStatistics(s *series, env *environment) error {
	if f.CSV == "" && f.Plot == "" {
		return nil
	}
	if err := f.check(s); err != nil {
		return err
	}
	var results []battleResult
	unfinished := 0
	s.hooks = append(s.hooks, hook{
		collect: func(r *run) error {
			if battle, ok := r.State.(*drones.Battle); ok && battle.Outcome().Over {
				results = append(results, resultOf(battle))
			} else {
				unfinished++
			}
			return nil
		},
		finish: func() error {
			if len(results) == 0 {
				return errors.New("no battle ended, so there are no statistics to write")
			}
			if unfinished > 0 {
				fmt.Fprintf(env.stderr, "warning: the statistics leave out %s that --ticks stopped\n", counted(unfinished, "battle"))
			}
			return errors.Join(writeStatistics(f.CSV, results), writeWinsPlot(f.Plot, s.offer.Title, results))
		},
	})
	return nil
}

func (f *droneFlags) check(s *series) error {
	if _, ok := s.game.(scenario.Game); !ok {
		return errors.New("--csv and --plot are for drones; --json gives any game's results")
	}
	if f.Plot == "" {
		return nil
	}
	_, err := plotCanvas(f.Plot)
	return err
}

func resultOf(battle *drones.Battle) battleResult {
	result := battleResult{seconds: battle.Elapsed() / drones.TicksPerSecond, winner: int(battle.Outcome().Winners.First())}
	for team := range battle.Sides {
		result.survivors[team] = battle.Sides[team].Alive()
	}
	return result
}

// writeStatistics keeps the columns and names of the original game's file.
func writeStatistics(name string, results []battleResult) error {
	if name == "" {
		return nil
	}
	winners := []string{"", "Rouge", "Vert", "Violet", "Bleu"}
	rows := [][]string{{"Timer", "DroneRouge", "DroneVertJaune", "DroneViolet", "DroneMarronBleu", "Vainqueur"}}
	for _, result := range results {
		row := []string{strconv.Itoa(result.seconds)}
		for _, survivors := range result.survivors {
			row = append(row, strconv.Itoa(survivors))
		}
		rows = append(rows, append(row, winners[result.winner+1]))
	}
	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(rows); err != nil {
		return err
	}
	return writeOutput(name, file.Bytes())
}
