package sound

import (
	"strconv"
	"strings"
)

const stepsPerBar = 16

// Tune is music that goes round for ever. Its parts are written in degrees of
// the scale above each bar's chord, so they follow the harmony by themselves.
type Tune struct {
	// Name tells tunes apart. The tune without one is silence.
	Name  string
	Tempo float64 // beats a minute; a beat is four steps
	Key   int     // semitones above the A of 440 Hz
	Scale Scale
	// Chords has the degree of each bar's root.
	Chords []int
	Parts  []Part
}

// Scale is the semitones of seven degrees.
type Scale [7]int

// Minor returns the natural minor scale.
func Minor() Scale { return Scale{0, 2, 3, 5, 7, 8, 10} }

// Major returns the major scale.
func Major() Scale { return Scale{0, 2, 4, 5, 7, 9, 11} }

// Dorian returns the minor scale with a raised sixth.
func Dorian() Scale { return Scale{0, 2, 3, 5, 7, 9, 10} }

// Part is one instrument's line.
type Part struct {
	// Tone is the instrument. One with a Pitch is a drum, and ignores the degrees.
	Tone   Tone
	Octave int
	// Steps are parted by spaces: "." rests, "4" plays a degree, and "0,2,4" a chord.
	Steps string
	// Rounds says in which rounds of the chords it plays, as in "-xxx"; empty is all.
	Rounds string
}

// sequencer is a tune being played.
type sequencer struct {
	tune  Tune
	steps [][]string // of each part
	step  int
	wait  float64 // seconds until that step
}

func newSequencer(tune Tune) sequencer {
	s := sequencer{tune: tune}
	for _, part := range tune.Parts {
		s.steps = append(s.steps, strings.Fields(part.Steps))
	}
	return s
}

// advance plays the tones that start in the next seconds, each with its exact delay.
func (s *sequencer) advance(seconds float64, play func(Tone)) {
	if len(s.steps) == 0 {
		return
	}
	for ; s.wait < seconds; s.wait, s.step = s.wait+60/s.tune.Tempo/4, s.step+1 {
		for i, part := range s.tune.Parts {
			s.playStep(part, s.steps[i][s.step%len(s.steps[i])], play)
		}
	}
	s.wait -= seconds
}

func (s *sequencer) playStep(part Part, step string, play func(Tone)) {
	bar := s.step / stepsPerBar
	if round := bar / len(s.tune.Chords); part.Rounds != "" && part.Rounds[round%len(part.Rounds)] != 'x' {
		return
	}
	for note := range strings.SplitSeq(step, ",") {
		degree, err := strconv.Atoi(note)
		if err != nil {
			continue // a rest
		}
		tone := part.Tone
		tone.Delay += s.wait
		if tone.Pitch == 0 {
			degree += s.tune.Chords[bar%len(s.tune.Chords)]
			tone.Pitch = Note(s.tune.Key + s.tune.Scale[degree%7] + 12*(degree/7+part.Octave))
		}
		play(tone)
	}
}
