package netplay

import "fmt"

// Refusal is a room's or a server's no.
type Refusal struct {
	// Reason lets a screen say it in the player's language.
	Reason Reason
	// Text says it in English, with the particulars.
	Text string
}

// Refuse returns a refusal with a formatted text.
func Refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Text: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string { return r.Text }

// Reason is the kind of a refusal. The numbers travel between versions, so new ones go last.
type Reason uint8

// Why a connection was ended or a request turned down.
const (
	WrongVersion Reason = iota
	NoSuchRoom
	CodeTaken
	RoomFull
	ServerFull
	TooManyConnections
	TooFast
	TooLarge
	NotReading
	Garbled
	Replaced // the same token has joined from elsewhere
	Expired
	Crashed
	Closing
	NotAllowed
	BadChoice
	Unreachable // the client's own: no server answers
)
