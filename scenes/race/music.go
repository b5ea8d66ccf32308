package race

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "race", Tempo: 108, Key: -5, Scale: sound.Dorian(), Chords: []int{0, 0, 3, 3, 2, 6, 3, 4},
		Parts: []sound.Part{
			{Tone: sound.Bass(), Octave: -2, Steps: "0 . . 0 . . 7 . 0 . . 4 . . 2 ."},
			{Tone: sound.Pad(2.8), Octave: -1, Steps: "2,4,6 . . . . . . . . . . . . . . ."},
			{Tone: sound.Hat(), Steps: "0 . 0 0 0 . 0 .", Rounds: "-xx"},
			{Tone: sound.Pluck(), Steps: ". . 4 . 6 . . 7 . . 4 . 2 . . . . . 4 . 6 . . 9 . . 7 . . . . .", Rounds: "-xx"},
			{Tone: sound.Bell(), Steps: "7 . . . . . . . . . 4 . . . . .", Rounds: "x-x"},
		},
	}
}
