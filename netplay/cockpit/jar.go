//go:build !js

package cockpit

import (
	"bytes"
	"crypto/rand"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"quintet/entities/regatta"
)

//go:embed Adapter.java
var adapterSource []byte

// adapt runs the official cockpit in a jar through our adapter, which java
// compiles as it starts. The adapter's lines begin with a random mark, so
// nothing that the cockpit prints can pass for one.
func adapt(jar string) (program, error) {
	if _, err := os.Stat(jar); err != nil {
		return program{}, err
	}
	java, err := exec.LookPath("java")
	if err != nil {
		return program{}, fmt.Errorf("a .jar needs a JDK, 11 or later: %w", err)
	}
	folder, err := os.MkdirTemp("", "quintet-cockpit-")
	if err != nil {
		return program{}, err
	}
	source, mark := filepath.Join(folder, "Adapter.java"), rand.Text()
	p := program{
		Cmd:     exec.Command(java, "-XX:-UsePerfData", source, jar, mark),
		read:    func(line []byte) (answer, bool) { return readAdapter(line, mark) },
		cleanUp: func() { _ = os.RemoveAll(folder) }, // The system clears what is left.
	}
	if err := os.WriteFile(source, adapterSource, 0o600); err != nil {
		p.cleanUp()
		return program{}, err
	}
	return p, nil
}

func readAdapter(line []byte, mark string) (answer, bool) {
	line, marked := bytes.CutPrefix(line, []byte(mark+" "))
	switch kind, text, _ := bytes.Cut(line, []byte(" ")); {
	case !marked:
		return answer{}, false
	case string(kind) == "reply":
		return answer{line: text}, true
	case string(kind) == "absent":
		return answer{failure: fail(regatta.NoCockpit, "%s", text)}, true
	default:
		return answer{failure: fail(regatta.ClientError, "%s", text)}, true
	}
}
