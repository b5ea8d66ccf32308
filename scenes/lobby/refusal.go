package lobby

import (
	"errors"
	"fmt"

	"quintet/netplay"
	"quintet/scenes/locale"
	"quintet/scenes/shell"
)

// explain puts the kind of a refusal, in the player's language, before its particulars.
func explain(app *shell.App, err error) error {
	refusal, ok := errors.AsType[*netplay.Refusal](err)
	if !ok {
		return err
	}
	phrase, known := map[netplay.Reason]locale.Phrase{
		netplay.WrongVersion:       "The server runs another version of Quintet.",
		netplay.NoSuchRoom:         "There is no room with this code.",
		netplay.RoomFull:           "The room is full.",
		netplay.ServerFull:         "The server is full.",
		netplay.TooManyConnections: "There are too many connections from your address.",
		netplay.TooFast:            "That was too much at once; wait a moment.",
		netplay.TooLarge:           "That is too large for this server.",
		netplay.Replaced:           "You have joined from somewhere else.",
		netplay.Expired:            "The room was idle for too long.",
		netplay.Crashed:            "The match crashed on the server.",
		netplay.Closing:            "The host has closed the room.",
		netplay.NotAllowed:         "The room does not allow that.",
		netplay.BadChoice:          "The room cannot play that.",
		netplay.Unreachable:        "No server answers.",
	}[refusal.Reason]
	if !known {
		phrase = "The connection was lost."
	}
	return fmt.Errorf("%s\n(%w)", app.T(phrase), err)
}
