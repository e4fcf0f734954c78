package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// Each archive unpacks into one folder of its own name. Every file has the same
// date, so that an archive does not depend on when it was made.
var dated = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func writeFolder(folder string, files []file) error {
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, f.content, f.mode())); err != nil {
			return err
		}
	}
	return nil
}

func writeTar(name string, files []file) error {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := tar.Header{Name: path.Join(name, f.name), Mode: int64(f.mode()), Size: int64(len(f.content)), ModTime: dated}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f.content); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(output, name+".tar.gz"), packed.Bytes(), 0o644)
}

func writeZip(name string, files []file) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := zip.FileHeader{Name: path.Join(name, f.name), Method: zip.Deflate, Modified: dated}
		header.SetMode(f.mode())
		w, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := w.Write(f.content); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(output, name+".zip"), packed.Bytes(), 0o644)
}
