package room

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestMatchesShareAFewBeatsWheneverTheyStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const period = 20 * time.Millisecond
		p := pacer{epoch: time.Now().Add(-time.Hour)}
		phases := map[time.Duration]int{}
		for nth := range int64(1000) {
			time.Sleep(3 * time.Millisecond)
			beat := p.lastBeat(nth, period)
			assert.WithinRange(t, beat, time.Now().Add(-period), time.Now())
			phases[beat.Sub(p.epoch)%period]++
		}
		assert.Equal(t, map[time.Duration]int{0: 256, period / 4: 256, period / 2: 256, 3 * period / 4: 232}, phases)
	})
}
