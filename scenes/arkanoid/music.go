package arkanoid

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "arkanoid", Tempo: 118, Key: 0, Scale: sound.Minor(), Chords: []int{0, 5, 2, 6, 0, 5, 3, 4},
		Parts: []sound.Part{
			{Tone: sound.Kick(), Steps: "0 . . .", Rounds: "xxx-"},
			{Tone: sound.Hat(), Steps: ". . 0 . . . 0 . . . 0 . . . 0 0"},
			{Tone: sound.Snare(), Steps: ". . . . 0 . . .", Rounds: "-xx-"},
			{Tone: sound.Bass(), Octave: -3, Steps: ". . 0 . . . 0 7 . . 0 . . . 4 7"},
			{Tone: sound.Pad(2.6), Octave: -2, Steps: "2,4,7 . . . . . . . . . . . . . . ."},
			{Tone: sound.Pluck(), Octave: -1, Steps: "0 . 4 7 . 4 9 . 7 . 4 7 . 11 9 .", Rounds: "-xxx"},
			{Tone: sound.Bell(), Octave: -1, Steps: "9 . . . . . 7 . . . . . 11 . . . 9 . . . . . 7 . . . 4 . . . . .", Rounds: "--xx"},
		},
	}
}
