package editor

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"quintet/scenes/input"
)

const (
	actionTest         input.Action = "editor.test"
	actionSave         input.Action = "editor.save"
	actionFile         input.Action = "editor.file"
	actionUndo         input.Action = "editor.undo"
	actionRedo         input.Action = "editor.redo"
	actionSettings     input.Action = "editor.settings"
	actionPreviousTool input.Action = "editor.previous-tool"
	actionNextTool     input.Action = "editor.next-tool"
	actionZoomOut      input.Action = "editor.zoom-out"
	actionZoomIn       input.Action = "editor.zoom-in"
	actionPreviousPage input.Action = "editor.previous-page"
	actionNextPage     input.Action = "editor.next-page"
)

// toolAction is held by a tile of the palette.
func toolAction(tool int) input.Action { return input.Action("editor.tool-" + strconv.Itoa(tool)) }

// Bindings returns the editor's own.
func Bindings() []input.Binding {
	return []input.Binding{
		input.Either(actionTest, "Test", input.PadStart, ebiten.KeyT, ebiten.KeyF5),
		input.Either(actionFile, "File", input.PadSelect, ebiten.KeyF),
		input.Either(actionUndo, "Undo", input.PadLT, ebiten.KeyZ),
		input.Either(actionRedo, "Redo", input.PadRT, ebiten.KeyY),
		input.Either(actionSettings, "Settings", input.PadY, ebiten.KeyTab),
		input.Either(actionPreviousTool, "Previous tool", input.PadLB, ebiten.KeyQ),
		input.Either(actionNextTool, "Next tool", input.PadRB, ebiten.KeyE),
		input.Either(actionZoomOut, "Zoom out", input.PadLS, ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
		input.Either(actionZoomIn, "Zoom in", input.PadRS, ebiten.KeyEqual, ebiten.KeyNumpadAdd),
		{Action: actionSave, Label: "Save", Keys: input.Keys{ebiten.KeyS}},
		{Action: actionPreviousPage, Label: "Previous stage or track", Keys: input.Keys{ebiten.KeyPageUp}},
		{Action: actionNextPage, Label: "Next stage or track", Keys: input.Keys{ebiten.KeyPageDown}},
	}
}
