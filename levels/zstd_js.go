package levels

import (
	"errors"
	"io"
)

// zstdReader is left out of a page's download. A page reads no Tiled file but the shipped ones.
func zstdReader(io.Reader) (io.ReadCloser, error) {
	return nil, errors.New("a page cannot read zstd")
}
