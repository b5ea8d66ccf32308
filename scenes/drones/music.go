package drones

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "drones", Tempo: 96, Key: -7, Scale: sound.Minor(), Chords: []int{0, 0, 5, 6, 0, 0, 3, 4},
		Parts: []sound.Part{
			{Tone: sound.Kick(), Steps: "0 . . 0 . . 0 . 0 . . . . . . ."},
			{Tone: sound.Snare(), Steps: ". . . . 0 . . . . . 0 0 0 . 0 0", Rounds: "-xx"},
			{Tone: sound.Bass(), Octave: -2, Steps: "0 . 0 0 . 0 0 . 0 . 0 0 . 4 2 ."},
			{Tone: sound.Pad(3.4), Octave: -1, Steps: "0,4,9 . . . . . . . . . . . . . . ."},
			{Tone: sound.Bell(), Steps: "4 . . . . . 4 . 7 . . . . . . . 4 . . 2 . . 0 . 2 . . . . . . .", Rounds: "--x"},
		},
	}
}
