package cli

import (
	"bytes"
	"fmt"
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"quintet/entities/drones"
	"quintet/scenes/gfx"
)

const (
	plotWidth, plotHeight = 12 * vg.Inch, 5 * vg.Inch
	plotMargin            = vg.Inch / 4
	mostLengthBars        = 30
	headroom              = 1.1
)

// plotCanvas returns a canvas of the kind that a file's name asks for.
func plotCanvas(name string) (vg.CanvasWriterTo, error) {
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	if !slices.Contains([]string{"png", "svg", "pdf"}, format) {
		return nil, fmt.Errorf("--plot %s: the name must end in .png, .svg or .pdf", name)
	}
	return draw.NewFormattedCanvas(plotWidth, plotHeight, format)
}

// writeWinsPlot draws the win rates beside the lengths of the battles.
func writeWinsPlot(name, title string, results []battleResult) error {
	if name == "" {
		return nil
	}
	canvas, err := plotCanvas(name)
	if err != nil {
		return err
	}
	rates, err := plotRates(title, results)
	if err != nil {
		return err
	}
	page := draw.Crop(draw.New(canvas), plotMargin, -plotMargin, plotMargin, -plotMargin)
	rates.Draw(draw.Crop(page, 0, -plotWidth/2, 0, 0))
	plotLengths(results).Draw(draw.Crop(page, plotWidth/2, 0, 0, 0))
	var file bytes.Buffer
	if _, err := canvas.WriteTo(&file); err != nil {
		return err
	}
	return writeOutput(name, file.Bytes())
}

func plotRates(title string, results []battleResult) (*plot.Plot, error) {
	var wins [drones.Teams]int
	for _, result := range results {
		if result.winner >= 0 {
			wins[result.winner]++
		}
	}
	p := plot.New()
	p.Title.Text = fmt.Sprintf("%s: wins in %s, with 95%% intervals", printable(title), counted(len(results), "battle"))
	p.Y.Label.Text = "% of battles"
	var names []string
	var intervals struct {
		plotter.XYs
		plotter.YErrors
	}
	for team, colour := range [drones.Teams]gfx.Team{gfx.Red, gfx.Green, gfx.Violet, gfx.Blue} {
		rate := 100 * float64(wins[team]) / float64(len(results))
		low, high := confidenceInterval(wins[team], len(results))
		bar, err := plotter.NewBarChart(plotter.Values{rate}, 0.8*vg.Inch)
		if err != nil {
			return nil, err
		}
		bar.XMin, bar.Color, bar.LineStyle.Width = float64(team), gfx.StandardPalette()[colour], 0
		p.Add(bar)
		names = append(names, fmt.Sprintf("%s %.1f%%", drones.Team(team), rate))
		intervals.XYs = append(intervals.XYs, plotter.XY{X: float64(team), Y: rate})
		intervals.YErrors = append(intervals.YErrors, struct{ Low, High float64 }{rate - 100*low, 100*high - rate})
	}
	whiskers, err := plotter.NewYErrorBars(intervals)
	if err != nil {
		return nil, err
	}
	p.Add(whiskers)
	p.NominalX(names...)
	p.Y.Max *= headroom
	return p, nil
}

func plotLengths(results []battleResult) *plot.Plot {
	seconds := make([]int, len(results))
	for i, result := range results {
		seconds[i] = result.seconds
	}
	slices.Sort(seconds)
	// Bars of whole seconds, so that none covers more values than another.
	first, span := seconds[0], seconds[len(seconds)-1]-seconds[0]
	width := span/mostLengthBars + 1
	histogram := &plotter.Histogram{Width: float64(width), FillColor: gfx.Muted, LineStyle: draw.LineStyle{Color: color.White, Width: 1}}
	for from := first; from <= first+span; from += width {
		histogram.Bins = append(histogram.Bins, plotter.HistogramBin{Min: float64(from), Max: float64(from + width)})
	}
	for _, length := range seconds {
		histogram.Bins[(length-first)/width].Weight++
	}
	p := plot.New()
	p.Title.Text = fmt.Sprintf("Length of a battle: median %d s", seconds[len(seconds)/2])
	p.X.Label.Text, p.Y.Label.Text = "seconds", "battles"
	p.Add(histogram)
	p.Y.Max *= headroom
	return p
}
