//go:build !js

package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
)

const wavHeaderBytes = 44

// wavFile records the mix. Its header is kept up to date once a second, so
// the file of a killed process still opens.
type wavFile struct {
	file           *os.File
	size, declared int64
	err            error
}

func createWAV(path string) (*wavFile, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	w := &wavFile{file: file}
	w.writeHeader()
	if w.err != nil {
		return nil, errors.Join(w.err, file.Close())
	}
	return w, nil
}

func (w *wavFile) write(samples []byte) {
	if w.err != nil {
		return
	}
	if w.size+int64(len(samples)) > math.MaxUint32-wavHeaderBytes {
		w.writeHeader()
		w.err = errors.New("a WAV file holds at most 4 GB")
		return
	}
	_, w.err = w.file.WriteAt(samples, wavHeaderBytes+w.size)
	w.size += int64(len(samples))
	if w.size-w.declared >= sampleRate*frameBytes {
		w.writeHeader()
	}
}

func (w *wavFile) writeHeader() {
	if w.err != nil {
		return
	}
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), uint32(w.size+wavHeaderBytes-8))
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(le.AppendUint16(h, 1), 2) // The format is PCM, in stereo.
	h = le.AppendUint32(le.AppendUint32(h, sampleRate), sampleRate*frameBytes)
	h = le.AppendUint16(le.AppendUint16(h, frameBytes), 16)
	h = le.AppendUint32(append(h, "data"...), uint32(w.size))
	_, w.err = w.file.WriteAt(h, 0)
	w.declared = w.size
}

func (w *wavFile) close() error {
	w.writeHeader()
	if err := errors.Join(w.err, w.file.Close()); err != nil {
		return fmt.Errorf("the sound recording is incomplete: %w", err)
	}
	return nil
}
