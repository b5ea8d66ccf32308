package sound

// Kick returns a bass drum.
func Kick() Tone { return Tone{Pitch: 130, Slide: 42, Length: 0.2, Gain: 0.26} }

// Snare returns a snare drum.
func Snare() Tone { return Tone{Wave: Noise, Pitch: 2200, Length: 0.14, Gain: 0.05} }

// Hat returns a closed cymbal.
func Hat() Tone { return Tone{Wave: Noise, Pitch: 9000, Length: 0.04, Gain: 0.03, Pan: 0.3} }

// Bass returns a short, round low note.
func Bass() Tone { return Tone{Wave: Triangle, Length: 0.3, Gain: 0.2} }

// Pad returns a soft note that lasts for seconds, to hold a chord.
func Pad(seconds float64) Tone {
	return Tone{Wave: Triangle, Length: seconds, Attack: seconds / 4, Gain: 0.08, Pan: -0.2}
}

// Pluck returns a bright, quick note.
func Pluck() Tone { return Tone{Wave: Square, Length: 0.16, Gain: 0.05, Pan: -0.35} }

// Bell returns a pure note that rings on.
func Bell() Tone { return Tone{Length: 0.9, Gain: 0.1, Pan: 0.25} }
