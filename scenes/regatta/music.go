package regatta

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "regatta", Tempo: 84, Key: -2, Scale: sound.Major(), Chords: []int{0, 3, 0, 4, 5, 3, 4, 0},
		Parts: []sound.Part{
			{Tone: sound.Bass(), Octave: -3, Steps: "0 . . . . . 4 . 7 . . . 4 . . ."},
			{Tone: sound.Pad(3.8), Octave: -2, Steps: "4,7,9 . . . . . . . . . . . . . . ."},
			{Tone: sound.Tone{Wave: sound.Noise, Pitch: 500, Slide: 1400, Length: 4, Attack: 1.8, Gain: 0.04}, Steps: "0 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ."},
			{Tone: sound.Bell(), Octave: -1, Steps: "4 . . 4 7 . . 9 7 . . 4 2 . . . 4 . . 7 9 . . 7 4 . . 2 0 . . .", Rounds: "-xx"},
			{Tone: sound.Pluck(), Octave: -1, Steps: ". . 2 . 4 . 2 .", Rounds: "x-x"},
		},
	}
}
