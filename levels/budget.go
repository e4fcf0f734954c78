package levels

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
)

// A few bytes of a file can stand for hundreds in memory, so everything in it
// is counted before it is kept. These limits are for a map's files together,
// and keep the reading of any of them within 300 MB.
const (
	maxThings               = 100_000  // maxThings counts layers, objects, properties and the like, but not a layer's tiles.
	maxText                 = 40 << 20 // maxText counts the bytes of all but XML's markup, with tiles and things at their weight.
	maxPiece                = 12 << 20 // maxPiece is the bytes of one tag, or of one run of text.
	tileWeight, thingWeight = 4, 200
	maxDepth                = 64
	maxEqualSign            = 10_000 // maxEqualSign is for one piece, and so bounds a tag's attributes.
)

// A budget is what a map's files have used so far.
type budget struct{ things, text, tiles int }

// An excess is a limit that a file has passed. It says so better than the line of the file would.
type excess struct{ error }

func (b *budget) check(depth int) error {
	switch {
	case b.things > maxThings:
		return excess{fmt.Errorf("it has more than %d layers, objects and properties; delete those that the game does not read", maxThings)}
	case b.text+b.tiles*tileWeight+b.things*thingWeight > maxText:
		return excess{fmt.Errorf("it has more than %d MB of tile data and text; save it with zlib compression", maxText>>20)}
	case depth > maxDepth:
		return excess{fmt.Errorf("its parts are nested more than %d deep; flatten its groups", maxDepth)}
	}
	return nil
}

// readJSON returns a file's content, if the budget can bear it.
func (b *budget) readJSON(in io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(in, maxText+1))
	if err != nil {
		return nil, err
	}
	return content, b.spendJSON(content)
}

// spendJSON counts the items of every list, except a layer's data, which stays text.
func (b *budget) spendJSON(content []byte) error {
	b.text += len(content)
	var counted []bool // counted says, for each list or object that is open, whether its items count.
	var last []byte
	for i := 0; i < len(content); i++ {
		switch c := content[i]; c {
		case '"':
			start := i + 1
			for i++; i < len(content) && content[i] != '"'; i++ {
				if content[i] == '\\' {
					i++
				}
			}
			last = content[start:min(i, len(content))]
		case '[', '{':
			inObject := len(counted) > 0 && !counted[len(counted)-1]
			isData := inObject && string(last) == "data"
			counted = append(counted, c == '[' && !isData)
			fallthrough
		case ',':
			if len(counted) > 0 && counted[len(counted)-1] {
				b.things++
			}
			if err := b.check(len(counted)); err != nil {
				return err
			}
		case ']', '}':
			counted = counted[:max(len(counted)-1, 0)]
		}
	}
	return b.check(0)
}

// A meteredXML passes on a file's tokens for as long as the budget lasts.
type meteredXML struct {
	*budget
	decoder *xml.Decoder
	source  *pieceReader
	open    []string // open are the elements around the next token.
}

func (m *meteredXML) Token() (xml.Token, error) {
	m.source.bytes, m.source.equalSigns = 0, 0
	token, err := m.decoder.Token()
	switch t := token.(type) {
	case xml.StartElement:
		if t.Name.Local == "tile" && m.inLayerData() {
			m.tiles++
		} else {
			m.things++
			m.text += m.source.bytes
		}
		m.open = append(m.open, t.Name.Local)
	case xml.EndElement:
		m.open = m.open[:len(m.open)-1]
	default:
		m.text += m.source.bytes
	}
	if err := cmp.Or(err, m.check(len(m.open))); err != nil {
		return nil, err
	}
	return token, nil
}

func (m *meteredXML) inLayerData() bool {
	open := m.open
	if n := len(open); n > 0 && open[n-1] == "chunk" {
		open = open[:n-1]
	}
	const least = 3 // A file has a map, a layer and its data.
	return len(open) >= least && open[len(open)-1] == "data" && open[len(open)-2] == "layer"
}

// A pieceReader fails in the middle of a token that is too large to hold.
type pieceReader struct {
	*bufio.Reader
	bytes, equalSigns int
}

func (p *pieceReader) ReadByte() (byte, error) {
	b, err := p.Reader.ReadByte()
	p.bytes++
	if b == '=' {
		p.equalSigns++
	}
	if p.bytes > maxPiece || p.equalSigns > maxEqualSign {
		return 0, excess{fmt.Errorf("one tag or text in it is over %d MB, or has over %d attributes; save it again from Tiled", maxPiece>>20, maxEqualSign)}
	}
	return b, err
}
