//go:build !js

package cockpit

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const maxName = 24 // characters

// program is how to run a cockpit, and how to read it.
type program struct {
	*exec.Cmd
	// read returns the answer in a line of its output, unless the line is only a print.
	read    func(line []byte) (answer, bool)
	cleanUp func()
}

// newProgram runs a path as it is, so that it needs no quoting, and gives any
// other command to the system's shell.
func newProgram(command string) (program, error) {
	if isJar(command) {
		return adapt(command)
	}
	p := program{
		Cmd:     shell(command),
		read:    func(line []byte) (answer, bool) { return answer{line: line}, true },
		cleanUp: func() {},
	}
	if !isFile(command) {
		return p, nil
	}
	path, err := filepath.Abs(command)
	p.Cmd = exec.Command(path)
	return p, err
}

// isJar tells the path of a .jar from a command that ends with one.
func isJar(command string) bool {
	return strings.EqualFold(filepath.Ext(command), ".jar") && (isFile(command) || !strings.Contains(command, " "))
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Name returns a ship's name for a command: that of the first file in it that
// is not the interpreter, without a version or an extension.
func Name(command string) string {
	words := []string{command}
	if !isFile(command) {
		words = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`).FindAllString(command, -1)
	}
	for i := range words {
		words[i] = strings.Trim(words[i], `"'`)
	}
	if len(words) == 0 {
		return "cockpit"
	}
	file := filepath.Base(words[1+slices.IndexFunc(words[1:], isFile)])
	name := regexp.MustCompile(`-\d+\.\d.*`).ReplaceAllString(strings.TrimSuffix(file, filepath.Ext(file)), "")
	letters := []rune(cmp.Or(name, "cockpit"))
	return string(letters[:min(len(letters), maxName)])
}
