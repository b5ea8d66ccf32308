package browser

import (
	"encoding/json"
	"syscall/js"

	"quintet/scenes/shell"
)

// probe lets a test see into the page. The test makes an array named
// quintetProbe before the page loads, and each function that it puts there is
// called with the next frame's observation.
func probe() shell.Probe {
	waiting := js.Global().Get("quintetProbe")
	if waiting.IsUndefined() {
		return shell.Probe{}
	}
	return shell.Probe{
		Wanted: func() bool { return waiting.Length() > 0 },
		OnFrame: func(observation shell.Observation) {
			data, err := json.Marshal(observation)
			if err != nil {
				panic(err)
			}
			waiting.Call("shift").Invoke(string(data))
		},
	}
}
