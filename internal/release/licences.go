package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// preface has the credit that the FreeType licence asks for.
const preface = `Quintet links the following, each under its own licence.
It is based in part on the work of the FreeType Team.
`

// licenceApart names a licence that a package's module keeps where licenceFiles does not look.
func licenceApart(importPath string) string {
	switch {
	case strings.HasPrefix(importPath, "golang.org/x/image/font/gofont/"):
		return "font/gofont/ttfs/README"
	case strings.HasPrefix(importPath, "github.com/golang/freetype/"):
		return "licenses/ftl.txt"
	}
	return ""
}

// linkedFormat lists each package from another module: its path, its folder, and its module's.
const linkedFormat = `{{if and .Module (not .Module.Main)}}{{.ImportPath}}|{{.Dir}}|{{.Module.Dir}}|{{.Module.Path}}@{{.Module.Version}}{{end}}`

// licences returns the licences of Go and of all that a package links on any of the platforms.
func licences(pkg string, platforms ...platform) (file, error) {
	root, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return file{}, err
	}
	paths := map[string]string{"Go/LICENSE": filepath.Join(strings.TrimSpace(root), "LICENSE")} // by title
	for _, p := range platforms {
		// With -e, a platform that the package is not built for adds nothing.
		linked, err := goCommand(p.env(), "list", "-e", "-deps", "-f", linkedFormat, pkg)
		if err != nil {
			return file{}, err
		}
		for line := range strings.Lines(linked) {
			fields := strings.Split(strings.TrimSpace(line), "|")
			importPath, folder, moduleFolder, module := fields[0], fields[1], fields[2], fields[3]
			found := licenceFiles(folder, moduleFolder)
			if len(found) == 0 {
				return file{}, fmt.Errorf("%s has no licence file", module)
			}
			if apart := licenceApart(importPath); apart != "" {
				found = append(found, filepath.Join(moduleFolder, apart))
			}
			for _, name := range found {
				paths[module+filepath.ToSlash(strings.TrimPrefix(name, moduleFolder))] = name
			}
		}
	}
	if len(paths) == 1 {
		return file{}, fmt.Errorf("package %s links no library on %v", pkg, platforms)
	}
	text := []byte(preface)
	for _, title := range slices.Sorted(maps.Keys(paths)) {
		licence, err := os.ReadFile(paths[title])
		if err != nil {
			return file{}, err
		}
		text = fmt.Appendf(text, "\n\n==== %s ====\n\n%s", title, licence)
	}
	return file{"THIRD-PARTY-LICENCES.txt", text, document}, nil
}

// licenceFiles looks from a package's folder up to its module's, as a part may have a licence of its own.
func licenceFiles(folder, moduleFolder string) []string {
	isLicence := regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice)`).MatchString
	var found []string
	for ; len(folder) >= len(moduleFolder); folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // A module in which nothing is found is refused.
		for _, entry := range entries {
			if isLicence(entry.Name()) && !entry.IsDir() && filepath.Ext(entry.Name()) != ".go" {
				found = append(found, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return found
}
