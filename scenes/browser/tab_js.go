package browser

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"syscall/js"

	"quintet/netplay"
	"quintet/netplay/invite"
	"quintet/netplay/wire"
)

// tab is a lobby.Tab and a shell.Clipboard.
type tab struct{ page js.Value }

func (t tab) Server() (invite.Address, bool) {
	server, err := invite.Parse(t.page.Get("server").String())
	return server, err == nil
}

func (t tab) Token(room invite.Address) (token wire.Token) {
	kept, _ := hex.DecodeString(t.page.Call("token", room.Link()).String()) // A damaged token joins afresh.
	if len(kept) == len(token) {
		token = wire.Token(kept)
	}
	return token
}

func (t tab) Enter(room invite.Address, token wire.Token) {
	t.page.Call("enter", room.Link(), hex.EncodeToString(token[:]))
}

func (t tab) Leave() { t.page.Call("leave") }

func (tab) Visit(room invite.Address) { js.Global().Get("location").Call("assign", room.Link()) }

func (t tab) Copy(text string) error {
	_, err := await(t.page.Call("copy", text))
	return err
}

func (t tab) Paste() (string, error) {
	text, err := await(t.page.Call("paste"))
	return text.String(), err
}

// list does without net/http, which would bring all of TLS into the download.
func (tab) list(_ context.Context, server invite.Address) (listed []netplay.Listing, err error) {
	response, err := await(js.Global().Call("fetch", server.List()))
	if err != nil {
		return nil, err
	}
	text, err := await(response.Call("text"))
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(text.String()), &listed)
	return listed, err
}

func (t tab) offersPage(context.Context, invite.Address) (bool, error) {
	if _, served := t.Server(); !served {
		return false, errors.ErrUnsupported // A static site may not ask.
	}
	return true, nil
}

// await waits for a promise. It must not be called from a frame or an event.
func await(promise js.Value) (js.Value, error) {
	results := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		results <- args[0].Index(0)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", settle)
	result := <-results
	if result.Get("status").String() == "rejected" {
		return js.Undefined(), errors.New(result.Get("reason").Get("message").String())
	}
	return result.Get("value"), nil
}
