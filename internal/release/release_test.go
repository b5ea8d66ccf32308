package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheMacArchiveHasAnAppAndALinkToItsProgram(t *testing.T) {
	archive, err := tarred("top", launchable("darwin", []byte("binary")))
	require.NoError(t, err)
	expanded, err := gzip.NewReader(bytes.NewReader(archive))
	require.NoError(t, err)
	entries, headers := tar.NewReader(expanded), map[string]*tar.Header{}
	for header, err := entries.Next(); err != io.EOF; header, err = entries.Next() {
		require.NoError(t, err)
		headers[header.Name] = header
	}
	executable := headers["top/"+headers["top/quintet"].Linkname]
	assert.Equal(t, program, executable.FileInfo().Mode())
	assert.EqualValues(t, len("binary"), executable.Size)
	assert.Contains(t, headers, "top/Quintet.app/Contents/Resources/quintet.icns")
}

func TestAZipUnpacksIntoOneFolder(t *testing.T) {
	archive, err := zipped("top", launchable("windows", []byte("binary")))
	require.NoError(t, err)
	entries, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	binary, err := fs.ReadFile(entries, "top/quintet.exe")
	require.NoError(t, err)
	assert.Equal(t, "binary", string(binary))
}

func TestTheWindowsIconIsAnObjectForEachProcessor(t *testing.T) {
	for arch, machine := range map[string]uint16{"amd64": pe.IMAGE_FILE_MACHINE_AMD64, "arm64": pe.IMAGE_FILE_MACHINE_ARM64} {
		name := filepath.Join(t.TempDir(), "icon.syso")
		require.NoError(t, writeWindowsIcon(name, arch))
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		object, err := pe.NewFile(bytes.NewReader(data))
		require.NoError(t, err)
		assert.Equal(t, machine, object.Machine)
		assert.NotNil(t, object.Section(".rsrc"))
	}
}

func TestLicencesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	notices, err := licences("quintet", platform{runtime.GOOS, runtime.GOARCH})
	require.NoError(t, err)
	text := string(notices.data)
	assert.Contains(t, text, "==== Go/LICENSE ====")
	assert.Regexp(t, `==== github.com/solarlune/resolv@v[\d.]+/LICENSE ====\s+MIT License`, text)
	assert.NotContains(t, text, "testify")
}

func TestNoArgumentMeansEveryTarget(t *testing.T) {
	var r release
	_, err := r.parser().Parse(nil)
	require.NoError(t, err)
	assert.Len(t, r.targets(), 7)
}
