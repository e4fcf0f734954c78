// Package edited reads files that have been through somebody's editor.
package edited

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotUTF8 is the error of a file in another encoding. Such a file must be left as it is.
var ErrNotUTF8 = errors.New(`it is not UTF-8; open it in an editor, and save it with the encoding "UTF-8"`)

// NewReader returns a file's text as UTF-8. A byte order mark is removed, and may announce UTF-16.
func NewReader(file io.Reader) io.Reader {
	return reader{transform.NewReader(file, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))}
}

type reader struct{ io.Reader }

func (r reader) Read(into []byte) (int, error) {
	n, err := r.Reader.Read(into)
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = ErrNotUTF8
	}
	return n, err
}

// Text is [NewReader] for a file that has been read.
func Text(content []byte) ([]byte, error) { return io.ReadAll(NewReader(bytes.NewReader(content))) }
