package assets

import "embed"

//go:embed shaders/*.kage
var shaders embed.FS

// Shader returns the source of shaders/NAME.kage. A name that is missing is a bug.
func Shader(name string) []byte { return mustRead(shaders, "shaders/"+name+".kage") }
