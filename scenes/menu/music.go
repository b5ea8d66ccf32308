package menu

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "menu", Tempo: 76, Key: -7, Scale: sound.Dorian(), Chords: []int{0, 3, 2, 6, 0, 3, 4, 4},
		Parts: []sound.Part{
			{Tone: sound.Pad(4.2), Octave: -1, Steps: "0,2,4 . . . . . . . . . . . . . . ."},
			{Tone: sound.Bell(), Steps: "7 . . 4 . . 2 . . . 4 . . . . . 9 . . 7 . . 4 . . . 2 . 4 . . .", Rounds: "xx-x"},
			{Tone: sound.Bass(), Octave: -2, Steps: "0 . . . . . 0 . . . . . 4 . . .", Rounds: "-xxx"},
		},
	}
}
