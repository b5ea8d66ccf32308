package driver

// Saying returns, for WaitUntil, the test of whether a frame Says some words.
func Saying(words string) func(Frame) bool {
	return func(frame Frame) bool { return frame.Says(words) }
}

// MatchIsOn reports whether a frame shows a match that has not ended.
func MatchIsOn(frame Frame) bool { return frame.Snapshot != nil && !MatchIsOver(frame) }

// MatchIsOver reports whether a frame shows a match that has ended.
func MatchIsOver(frame Frame) bool {
	return frame.Snapshot != nil && frame.Match().State.Outcome().Over
}
