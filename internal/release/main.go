// Release builds the archives that people download, with their checksums. Run
// it from the root of a checkout:
//
//	go run ./internal/release
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"quintet/internal/version"
)

const allTargets = "linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64,web"

type release struct {
	Targets []string `arg:"" optional:"" enum:"${targets}" help:"Some of ${targets}. By default, all."`
	Out     string   `default:"dist" help:"The folder for the archives."`
}

func main() {
	var r release
	parser := r.parser()
	_, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	parser.FatalIfErrorf(r.Run())
}

func (r *release) parser() *kong.Kong {
	return kong.Must(r, kong.Name("release"), kong.Vars{"targets": allTargets},
		kong.Description("Build the release archives.\n\nExample:\n\n  go run ./internal/release linux/amd64 web"))
}

func (r *release) targets() []string {
	if len(r.Targets) == 0 {
		return strings.Split(allTargets, ",")
	}
	return r.Targets
}

func (r *release) Run() error {
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "generating")
	if _, err := goCommand(nil, "generate", "./..."); err != nil {
		return err
	}
	var checksums []byte
	for _, target := range r.targets() {
		fmt.Fprintln(os.Stderr, "building", target)
		name, archive, err := pack(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := r.publish(name, archive); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return r.publish("SHA256SUMS", checksums)
}

func (r *release) publish(name string, data []byte) error {
	name = filepath.Join(r.Out, name)
	if err := os.WriteFile(name, data, 0o666); err != nil {
		return err
	}
	fmt.Println(name)
	return nil
}

// pack returns one target's archive, and its name.
func pack(target string) (string, []byte, error) {
	files, err := filesOf(target)
	if err != nil {
		return "", nil, err
	}
	folder := "quintet-" + version.Number + "-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(target)
	if target == "web" || strings.HasPrefix(target, "windows") {
		archive, err := zipped(folder, files)
		return folder + ".zip", archive, err
	}
	archive, err := tarred(folder, files)
	return folder + ".tar.gz", archive, err
}

func goCommand(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), nil
}
