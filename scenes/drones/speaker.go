package drones

import (
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/shell"
	"quintet/scenes/sound"
)

// The least seconds between two sounds of a kind, so that a battle never becomes a hiss.
const (
	shotGap  = 0.07
	blastGap = 0.11
	callGap  = 0.2
)

// speaker is the battle's sound.
type speaker struct {
	*sound.Mixer
	seconds                       float64
	nextShot, nextBlast, nextCall float64
	dice                          physics.Rand
}

func (s *speaker) update() { s.seconds += shell.FrameSeconds }

// due reports whether the time next has come, and if so moves it on by about gap.
func (s *speaker) due(next *float64, gap float64) bool {
	if s.seconds < *next {
		return false
	}
	*next = s.seconds + gap*s.dice.Between(0.7, 1.5)
	return true
}

// shot gives each team a note of one chord.
func (s *speaker) shot(team war.Team, kind war.Kind, pan float64) {
	switch pitch := sound.Note([war.Teams]int{3, 7, 10, 15}[team]); {
	case !s.due(&s.nextShot, shotGap):
	case kind == war.Sniper:
		s.Play(sound.Tone{Wave: sound.Saw, Pitch: 2200, Slide: 180, Length: 0.22, Gain: 0.09, Pan: pan})
	default:
		s.Play(sound.Tone{Wave: sound.Triangle, Pitch: 1.5 * pitch, Slide: pitch / 2, Length: 0.09, Gain: 0.045, Pan: pan})
	}
}

// blast is a dull rumble from afar, and a crack close up.
func (s *speaker) blast(pan, scale float64) {
	if !s.due(&s.nextBlast, blastGap) {
		return
	}
	near := min(scale/8, 1)
	s.Play(
		sound.Tone{Wave: sound.Noise, Pitch: physics.Lerp(180, 1300, near), Slide: 80, Length: 0.5, Gain: physics.Lerp(0.06, 0.14, near), Pan: pan},
		sound.Tone{Pitch: s.dice.Between(90, 130), Slide: 38, Length: 0.3, Gain: physics.Lerp(0.05, 0.2, near), Pan: pan})
}

func (s *speaker) called() {
	if s.due(&s.nextCall, callGap) {
		s.Play(sound.Arpeggio(sound.Tone{Length: 0.18, Gain: 0.11}, 0.05, 3, 10, 15)...)
	}
}

func (s *speaker) ordered(order war.Order) {
	notes := [...][]int{war.Attack: {-2, 5}, war.Defend: {5, -2}}[order&1]
	s.Play(sound.Arpeggio(sound.Tone{Wave: sound.Square, Length: 0.1, Gain: 0.09}, 0.07, notes...)...)
}

// horn plays notes an octave down.
func (s *speaker) horn(notes ...int) {
	for i, note := range notes {
		s.Play(sound.Tone{Wave: sound.Saw, Pitch: sound.Note(note - 12), Delay: 0.18 * float64(i), Attack: 0.03, Length: 0.55, Gain: 0.13})
	}
}
