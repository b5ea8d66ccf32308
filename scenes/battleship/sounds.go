package battleship

import (
	rules "quintet/entities/battleship"
	"quintet/scenes/sound"
)

func launchSound() []sound.Tone {
	return []sound.Tone{
		{Wave: sound.Sine, Pitch: 1700, Slide: 700, Length: 0.24, Attack: 0.04, Gain: 0.06},
		{Wave: sound.Noise, Pitch: 4000, Slide: 1200, Length: 0.2, Attack: 0.03, Gain: 0.06},
	}
}

// pingSound is lower for each layer, so that a shot's depth can be heard.
func pingSound(layer int) sound.Tone {
	return sound.Tone{Wave: sound.Sine, Pitch: sound.Note(12 - 5*layer), Length: 0.3, Gain: 0.08}
}

func impactSound(answer rules.Answer) []sound.Tone {
	layer, hit := answer.Result.Layer()
	switch {
	case answer.Result == rules.Shielded:
		return []sound.Tone{{Wave: sound.Triangle, Pitch: 900, Slide: 1500, Length: 0.35, Gain: 0.2}}
	case !hit:
		return []sound.Tone{{Wave: sound.Sine, Pitch: 170, Slide: 320, Length: 0.12, Gain: 0.12}}
	}
	muffled := 1 / float64(1+layer)
	tones := []sound.Tone{
		{Wave: sound.Noise, Pitch: 1500 * muffled, Slide: 200, Length: 0.45, Gain: 0.3},
		{Wave: sound.Sine, Pitch: 120, Slide: 50, Length: 0.35, Gain: 0.3},
	}
	if answer.Sunk {
		tones = append(tones, sound.Tone{Wave: sound.Saw, Pitch: 150, Slide: 45, Length: 1, Attack: 0.1, Delay: 0.1, Gain: 0.16})
	}
	return tones
}

func blastSound() []sound.Tone {
	return []sound.Tone{
		{Wave: sound.Noise, Pitch: 5000, Slide: 300, Length: 0.7, Gain: 0.35},
		{Wave: sound.Noise, Pitch: 260, Slide: 60, Length: 2.4, Attack: 0.15, Gain: 0.5},
		{Wave: sound.Sine, Pitch: 80, Slide: 28, Length: 2, Gain: 0.45},
	}
}

func saucerSound() []sound.Tone {
	return sound.Arpeggio(sound.Tone{Wave: sound.Sine, Length: 0.3, Attack: 0.05, Gain: 0.1}, 0.11, 6, 12, 8, 14, 10, 16, 12, 18, 14, 20)
}

func newsSound() []sound.Tone {
	return sound.Arpeggio(sound.Tone{Wave: sound.Triangle, Length: 0.2, Gain: 0.14}, 0.07, 0, 7, 12)
}
