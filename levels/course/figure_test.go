package course_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/levels/course"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func reportThinking(b *testing.B, elapsed []time.Duration) {
	slices.Sort(elapsed)
	b.ReportMetric(milliseconds(elapsed[len(elapsed)/2]), "median-ms/round")
	b.ReportMetric(milliseconds(elapsed[len(elapsed)-1]), "worst-ms/round")
}

func BenchmarkFigureRegattaOfficialCourses(b *testing.B) {
	for _, view := range []struct {
		name        string
		angle, side float64
	}{{"as-filed", 0, 1}, {"turned", 2, 1}, {"mirrored", 0, -1}, {"both", -0.7, -1}} {
		b.Run(view.name, func(b *testing.B) {
			var rounds []int
			var elapsed []time.Duration
			finished, behind, total := 0, 0, 0
			for i, best := range bestTeams() {
				v := sail(b, turned(b, officialCourse(b, courseNumber(i)), view.angle, view.side), 1, entities.Hard)
				rounds, elapsed = append(rounds, v.Round), append(elapsed, v.elapsed...)
				finished += v.Outcome().Winners.Count()
				if best > 0 {
					total += v.Round
					behind += min(1, max(0, v.Round-best))
				}
			}
			b.Log("rounds:", rounds)
			b.ReportMetric(float64(finished), "finished")
			b.ReportMetric(float64(behind), "behind-best-team")
			b.ReportMetric(float64(total), "rounds-against-733")
			reportThinking(b, elapsed)
		})
	}
}

func BenchmarkFigureRegattaGeneratedCourses(b *testing.B) {
	const first, courses = 1000, 200
	var elapsed []time.Duration
	finished, groundings := 0, 0
	for seed := range uint64(courses) {
		v := sail(b, course.Generate(first+seed), 1, entities.Hard)
		finished, groundings = finished+v.Outcome().Winners.Count(), groundings+v.counts[regatta.Grounded]
		elapsed = append(elapsed, v.elapsed...)
	}
	b.ReportMetric(100*float64(finished)/courses, "%finished")
	b.ReportMetric(float64(groundings), "groundings")
	reportThinking(b, elapsed)
}

// duel returns how many of so many battles each strength wins, from alternate starts.
func duel(tb testing.TB, a, b entities.Who, battles int) map[entities.Who]int {
	level := course.Game{}.Levels()[6]
	wins, seats := map[entities.Who]int{}, []entities.Who{a, b}
	for seed := range battles {
		c := mustRead(tb, level)
		c.Starts[0].Orientation += float64(seed) / 10
		if outcome := sail(tb, c, uint64(seed), seats...).Outcome(); outcome.Winner != "" {
			wins[seats[outcome.Winners.First()]]++
		}
		slices.Reverse(seats)
	}
	return wins
}

func TestHardCaptainOutfightsTheEasyOne(t *testing.T) {
	require.GreaterOrEqual(t, duel(t, entities.Hard, entities.Easy, 6)[entities.Hard], 5)
}

func BenchmarkFigureRegattaDuels(b *testing.B) {
	const battles = 100
	for _, pair := range [][2]entities.Who{{entities.Hard, entities.Medium}, {entities.Hard, entities.Easy}, {entities.Medium, entities.Easy}} {
		b.Run(fmt.Sprintf("%s-%s", pair[0], pair[1]), func(b *testing.B) {
			wins := duel(b, pair[0], pair[1], battles)
			b.ReportMetric(100*float64(wins[pair[0]])/battles, "%won")
			b.ReportMetric(100*float64(wins[pair[1]])/battles, "%lost")
		})
	}
}
