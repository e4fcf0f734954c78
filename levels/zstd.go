//go:build !js

package levels

import (
	"io"

	"github.com/klauspost/compress/zstd"
)

func zstdReader(packed io.Reader) (io.ReadCloser, error) {
	const largestLayer = 4 * MaxSide * MaxSide
	decoder, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*largestLayer))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}
