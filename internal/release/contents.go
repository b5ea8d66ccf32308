package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// webFolder is where go generate leaves the page and the game's wasm.
const webFolder = "assets/web"

// platform is what the go command builds for.
type platform struct{ os, arch string }

func browser() platform { return platform{"js", "wasm"} }

func (p platform) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + p.os, "GOARCH=" + p.arch}
}

func filesOf(target string) ([]file, error) {
	if target == "web" {
		return webFiles()
	}
	system, arch, _ := strings.Cut(target, "/")
	return desktopFiles(platform{system, arch})
}

func desktopFiles(p platform) ([]file, error) {
	binary, err := compile(p)
	if err != nil {
		return nil, err
	}
	manual, err := readFiles(".", "LICENSE", "README.md", "docs")
	if err != nil {
		return nil, err
	}
	notices, err := licences(".", p, browser()) // The binary serves the browser build.
	return slices.Concat(launchable(p.os, binary), manual, []file{notices}), err
}

func webFiles() ([]file, error) {
	page, err := readFiles(webFolder, ".")
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(page, func(f file) bool { return strings.Contains(f.name, ".wasm") }) {
		return nil, errors.New("go generate left no wasm in " + webFolder)
	}
	ours, err := readFiles(".", "LICENSE")
	if err != nil {
		return nil, err
	}
	notices, err := licences(".", browser())
	return slices.Concat(page, ours, []file{notices}), err
}

func compile(p platform) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "quintet-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if p.os == "windows" {
		// The linker takes resources only from the folder of a package.
		resources := "icon_windows_" + p.arch + ".syso"
		defer os.Remove(resources)
		if err := writeWindowsIcon(resources, p.arch); err != nil {
			return nil, err
		}
	}
	binary := filepath.Join(scratch, "quintet")
	if _, err := goCommand(p.env(), "build", "-buildvcs=true", "-trimpath", "-ldflags=-s -w", "-o", binary, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// readFiles returns the named files and folders below root, without Go sources and hidden files.
func readFiles(root string, names ...string) ([]file, error) {
	var files []file
	tree := os.DirFS(root)
	for _, name := range names {
		err := fs.WalkDir(tree, name, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path.Ext(name) == ".go" || strings.HasPrefix(entry.Name(), ".") {
				return err
			}
			data, err := fs.ReadFile(tree, name)
			files = append(files, file{name, data, document})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
