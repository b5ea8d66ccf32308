package drones

import war "quintet/entities/drones"

const (
	mostSamples     = 120
	leastChartTicks = 30 * war.TicksPerSecond
)

// history is the size of each army since the view began to watch.
type history struct {
	samples []sample
	period  int // ticks between samples, which doubles when there are too many
	most    int // the largest army there has been
}

type sample struct {
	tick  int
	alive [war.Teams]int
}

func (h *history) record(b *war.Battle) {
	now := sample{tick: b.Tick}
	for team := range b.Sides {
		now.alive[team] = b.Sides[team].Alive()
		h.most = max(h.most, now.alive[team], b.Scenario.Armies[team].Size(), 1)
	}
	// A replay can go back.
	for len(h.samples) > 0 && h.samples[len(h.samples)-1].tick > b.Tick {
		h.samples = h.samples[:len(h.samples)-1]
	}
	if len(h.samples) == 0 {
		h.period = war.TicksPerSecond / 2
	} else if b.Tick < h.samples[len(h.samples)-1].tick+h.period {
		return
	}
	if h.samples = append(h.samples, now); len(h.samples) > mostSamples {
		kept := (len(h.samples) + 1) / 2
		for i := range kept {
			h.samples[i] = h.samples[2*i]
		}
		h.samples, h.period = h.samples[:kept], 2*h.period
	}
}
