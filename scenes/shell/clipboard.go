package shell

import "errors"

// Clipboard is the system's. Its methods may wait, so they are called off the frame.
type Clipboard interface {
	Copy(text string) error
	Paste() (string, error)
}

// Paster is a Scene that takes pasted text.
type Paster interface{ Paste(text string) }

// Copy puts text on the clipboard, and tells the player how that went.
func (a *App) Copy(text string) {
	go func() {
		err := a.clipboard.Copy(text)
		a.Post(func() {
			if !a.warnOfClipboard(err) {
				a.Tell(a.T("Copied"))
			}
		})
	}()
}

// Paste hands text to the top scene, if it takes any.
func (a *App) Paste(text string) {
	if paster, ok := a.top().(Paster); ok {
		paster.Paste(text)
	}
}

func (a *App) pasteClipboard() {
	go func() {
		text, err := a.clipboard.Paste()
		a.Post(func() {
			if !a.warnOfClipboard(err) {
				a.Paste(text)
			}
		})
	}()
}

func (a *App) warnOfClipboard(err error) bool {
	return err != nil && a.Warn(errors.Join(errors.New(a.T("The clipboard cannot be used.")), err))
}
