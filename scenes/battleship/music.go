package battleship

import "quintet/scenes/sound"

func music() sound.Tune {
	return sound.Tune{
		Name: "battleship", Tempo: 64, Key: -9, Scale: sound.Minor(), Chords: []int{0, 0, 5, 5, 3, 3, 4, 4},
		Parts: []sound.Part{
			{Tone: sound.Pad(5), Octave: -1, Steps: "0,4 . . . . . . . . . . . . . . ."},
			{Tone: sound.Bass(), Octave: -2, Steps: "0 . 0 . . . . . 0 . 0 . . . . ."},
			{Tone: sound.Bell(), Steps: ". . . . 9 . . . . . . . 7 . . . . . . . 4 . . . . . 2 . . . . .", Rounds: "-xx"},
			{Tone: sound.Hat(), Steps: ". . . . 0 . . 0", Rounds: "--x"},
		},
	}
}
