// Package version says which build of Quintet this is.
package version

import (
	"fmt"
	"runtime/debug"
)

// Number is the version of this release.
const Number = "0.1.0"

// String returns the version with the commit that the go command stamped on the binary.
func String() string {
	commit, changes := "unknown", ""
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changes = ", with local changes"
			}
		}
	}
	return fmt.Sprintf("quintet %s (commit %.12s%s)", Number, commit, changes)
}
