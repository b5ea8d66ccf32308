package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// file is one entry of an archive. A link's data is the path that it leads to.
type file struct {
	name string
	data []byte
	mode fs.FileMode
}

const (
	document fs.FileMode = 0o644
	program  fs.FileMode = 0o755
	link                 = fs.ModeSymlink | 0o777
)

func tarred(folder string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	entries := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Mode: int64(f.mode.Perm()), ModTime: time.Now().Truncate(time.Second)}
		if f.mode == link {
			header.Typeflag, header.Linkname, f.data = tar.TypeSymlink, string(f.data), nil
		}
		header.Size = int64(len(f.data))
		if err := entries.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := entries.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(entries.Close(), compressor.Close())
	return archive.Bytes(), err
}

func zipped(folder string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	entries := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode)
		entry, err := entries.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := entries.Close()
	return archive.Bytes(), err
}
