package cli

import "github.com/atotto/clipboard"

// systemClipboard is a shell.Clipboard. On Linux it needs wl-clipboard, xclip or xsel.
type systemClipboard struct{}

func (systemClipboard) Copy(text string) error { return clipboard.WriteAll(text) }

func (systemClipboard) Paste() (string, error) { return clipboard.ReadAll() }
