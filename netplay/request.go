package netplay

import "quintet/entities"

// Request is something that a member asks of a room. The functions below make them.
type Request struct {
	Kind   RequestKind
	Seat   entities.Seat
	Who    entities.Who
	On     bool
	Name   string
	Choice Choice
}

// RequestKind tells requests apart.
type RequestKind uint8

// Those from AskPlace on are the host's alone.
const (
	AskSit RequestKind = iota
	AskReady
	AskRename
	AskPlace
	AskChoose
	AskList
	AskStart
	AskStop
)

// Sit takes a free seat or a bot's, or with entities.Watcher leaves one's own.
func Sit(seat entities.Seat) Request { return Request{Kind: AskSit, Seat: seat} }

// Ready says whether one is ready for the next match, or for a rematch.
func Ready(ready bool) Request { return Request{Kind: AskReady, On: ready} }

// Rename changes one's name.
func Rename(name string) Request { return Request{Kind: AskRename, Name: name} }

// AddBot puts a bot of some strength in a seat. Whoever sat there watches.
func AddBot(seat entities.Seat, strength entities.Who) Request {
	return Request{Kind: AskPlace, Seat: seat, Who: strength}
}

// FreeSeat empties a seat. Whoever sat there watches.
func FreeSeat(seat entities.Seat) Request { return Request{Kind: AskPlace, Seat: seat} }

// Choose picks the next match, and ends one that is in play.
func Choose(choice Choice) Request { return Request{Kind: AskChoose, Choice: choice} }

// List adds the room to its server's public list, or takes it off.
func List(listed bool) Request { return Request{Kind: AskList, On: listed} }

// Start begins the match now, with bots in the needed seats that are free.
func Start() Request { return Request{Kind: AskStart} }

// Stop ends the match and takes everyone back to the lobby.
func Stop() Request { return Request{Kind: AskStop} }
