//go:build !js

// Package web is the page that browsers play from, and the browser build of the
// game. The build is made into bundle/ by go generate and never committed, so
// without that step the page says that there is none. This package is left out of
// the browser build, which would otherwise contain itself.
package web

import (
	"bytes"
	"embed"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

//go:generate go run ./internal/mkbundle bundle

//go:embed page all:bundle
var files embed.FS

const (
	program = "wilco.wasm.gz"
	policy  = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; style-src 'self' 'unsafe-inline'; " +
		"img-src 'self' data:; connect-src 'self' ws: wss:; frame-ancestors 'none'" // A room may move to another host.
)

var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".json": "application/manifest+json", ".gz": "application/gzip",
}

// HasClient reports whether the browser build is inside this binary.
func HasClient() bool {
	_, err := fs.Stat(files, "bundle/"+program)
	return err == nil
}

// Handler serves the page, whose lobby is the server that it came from.
func Handler() http.Handler { return site("yes") }

// ServerHandler serves the page, which opens and joins rooms on the server that it came from.
func ServerHandler() http.Handler { return site("server") }

// A site is the page's data-lobby attribute.
type site string

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if name == "index.html" && !HasClient() {
		http.Error(w, "This Wilco was built without its browser client. Build it with: make build", http.StatusNotImplemented)
		return
	}
	content, err := s.open(name)
	if err != nil || types[path.Ext(name)] == "" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", types[path.Ext(name)])
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("Cache-Control", "no-cache") // Keep it, but ask whether the host has another version.
	w.Header().Set("ETag", version())
	if name == program && isThisBuild(r.URL.Query().Get("v")) {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable") // Another build has another address.
	}
	if name == program && r.URL.Query().Has("unpacked") {
		declareGzip(w.Header(), content)
	}
	http.ServeContent(w, r, "", time.Time{}, content)
}

// isThisBuild reports whether a version is that of the program here. While servers are upgraded, a page may ask one for another's.
func isThisBuild(version string) bool {
	built, _ := files.ReadFile("bundle/built.js") // Without it there is no program either.
	return bytes.Contains(built, fmt.Appendf(nil, `"version":%q`, version))
}

// declareGzip has the browser unpack a file as it comes, and tells boot.js how large it will be.
func declareGzip(header http.Header, file io.ReadSeeker) {
	var size uint32 // A gzip file ends with it.
	if _, err := file.Seek(-int64(binary.Size(size)), io.SeekEnd); err == nil && binary.Read(file, binary.LittleEndian, &size) == nil {
		header.Set("Unpacked-Length", fmt.Sprint(size))
	}
	header.Set("Content-Type", "application/wasm")
	header.Set("Content-Encoding", "gzip")
}

func (s site) open(name string) (io.ReadSeeker, error) {
	if name == "index.html" {
		page, err := files.ReadFile("page/index.html")
		return bytes.NewReader(bytes.Replace(page, []byte(`data-lobby="no"`), []byte(`data-lobby="`+s+`"`), 1)), err
	}
	f, err := files.Open("page/" + name)
	if err != nil {
		if f, err = files.Open("bundle/" + name); err != nil {
			return nil, err
		}
	}
	if content, ok := f.(io.ReadSeeker); ok {
		return content, nil
	}
	return nil, fs.ErrNotExist
}

var version = sync.OnceValue(func() string {
	sum := crc32.NewIEEE()
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if f, err := files.Open(name); err == nil && !entry.IsDir() {
			_, _ = io.Copy(sum, f) // It is in memory.
		}
		return nil
	})
	return strconv.Quote(strconv.FormatUint(uint64(sum.Sum32()), 16))
})
