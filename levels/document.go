package levels

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The types in this file are Tiled's, with only the fields that matter here.
// Each is read from both of its formats, XML and JSON.

type document struct {
	XMLName     xml.Name   `json:"-"`
	Type        string     `xml:"-" json:"type"`
	Orientation string     `xml:"orientation,attr" json:"orientation"`
	Width       int        `xml:"width,attr" json:"width"`
	Height      int        `xml:"height,attr" json:"height"`
	TileWidth   float64    `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  float64    `xml:"tileheight,attr" json:"tileheight"`
	Infinite    bool       `xml:"infinite,attr" json:"infinite"`
	Properties  properties `xml:"properties>property" json:"properties"`
	Tilesets    []tileset  `xml:"tileset" json:"tilesets"`
	Layers      []layer    `xml:",any" json:"layers"`
}

type layer struct {
	XMLName    xml.Name   `json:"-"`
	Type       string     `xml:"-" json:"type"`
	Name       string     `xml:"name,attr" json:"name"`
	Class      string     `xml:"class,attr" json:"class"`
	Visible    text       `xml:"visible,attr" json:"visible"`
	OffsetX    float64    `xml:"offsetx,attr" json:"offsetx"`
	OffsetY    float64    `xml:"offsety,attr" json:"offsety"`
	Width      int        `xml:"width,attr" json:"width"`
	Height     int        `xml:"height,attr" json:"height"`
	Properties properties `xml:"properties>property" json:"properties"`
	Objects    []object   `xml:"object" json:"objects"`
	Layers     []layer    `xml:",any" json:"layers"`

	Data data `xml:"data" json:"data"`
	// XML has these three within Data.
	Encoding    string  `xml:"-" json:"encoding"`
	Compression string  `xml:"-" json:"compression"`
	Chunks      []chunk `xml:"-" json:"chunks"`
}

type data struct {
	Encoding    string    `xml:"encoding,attr"`
	Compression string    `xml:"compression,attr"`
	Text        string    `xml:",chardata"`
	Tiles       []xmlTile `xml:"tile"`
	Chunks      []chunk   `xml:"chunk"`
}

// UnmarshalJSON keeps base64 as it is, and an array as the CSV between its brackets.
func (d *data) UnmarshalJSON(raw []byte) error {
	if raw[0] == '[' {
		d.Text = string(raw[1 : len(raw)-1])
		return nil
	}
	return json.Unmarshal(raw, &d.Text)
}

type xmlTile struct {
	GID uint32 `xml:"gid,attr"`
}

type chunk struct {
	X      int       `xml:"x,attr" json:"x"`
	Y      int       `xml:"y,attr" json:"y"`
	Width  int       `xml:"width,attr" json:"width"`
	Height int       `xml:"height,attr" json:"height"`
	Text   string    `xml:",chardata" json:"-"`
	Tiles  []xmlTile `xml:"tile" json:"-"`
	Data   data      `xml:"-" json:"data"`
}

// classed is how Tiled has named an object's or a tile's class over the years.
type classed struct {
	Class      string     `xml:"class,attr" json:"class"`
	Type       string     `xml:"type,attr" json:"type"`
	Properties properties `xml:"properties>property" json:"properties"`
}

func (c classed) class() string {
	if c.Class != "" {
		return fold(c.Class)
	}
	return fold(c.Type)
}

// essence drops all that the game does not read, since every object that uses a tile or a template copies its class.
func (c classed) essence() classed {
	kept := classed{Class: c.class()}
	for _, name := range readProperties {
		if value := c.Properties.get(name); value != "" {
			kept.Properties = append(kept.Properties, properties{{Name: name, Value: text(value)}}...)
		}
	}
	return kept
}

// readProperties are those that mean something to any class of object.
var readProperties = slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(markerProperties))...))))

type object struct {
	classed
	ID       int      `xml:"id,attr" json:"id"`
	Name     string   `xml:"name,attr" json:"name"`
	Template string   `xml:"template,attr" json:"template"`
	GID      uint32   `xml:"gid,attr" json:"gid"`
	X        float64  `xml:"x,attr" json:"x"`
	Y        float64  `xml:"y,attr" json:"y"`
	Width    float64  `xml:"width,attr" json:"width"`
	Height   float64  `xml:"height,attr" json:"height"`
	Rotation *float64 `xml:"rotation,attr" json:"rotation"` // Rotation is nil if the template decides it.
	Polygon  outline  `xml:"polygon" json:"polygon"`
}

// An outline is the corners of a polygon, relative to its object.
type outline []struct{ X, Y float64 }

func (o *outline) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	// Only their middle matters, so that alone is kept.
	var middle struct{ X, Y float64 }
	corners := 0.0
	for point := range strings.FieldsSeq(element.Points) {
		left, right, _ := strings.Cut(point, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return fmt.Errorf("%.20q is not a corner of a polygon", point)
		}
		middle.X, middle.Y, corners = middle.X+x, middle.Y+y, corners+1
	}
	if corners > 0 {
		*o = outline{{middle.X / corners, middle.Y / corners}}
	}
	return nil
}

type template struct {
	Tileset tileset `xml:"tileset" json:"tileset"`
	Object  object  `xml:"object" json:"object"`
}

type tileset struct {
	FirstGID   uint32  `xml:"firstgid,attr" json:"firstgid"`
	Source     string  `xml:"source,attr" json:"source"`
	Name       string  `xml:"name,attr" json:"name"`
	Alignment  string  `xml:"objectalignment,attr" json:"objectalignment"`
	TileWidth  float64 `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight float64 `xml:"tileheight,attr" json:"tileheight"`
	Tiles      []struct {
		classed
		ID uint32 `xml:"id,attr" json:"id"`
	} `xml:"tile" json:"tiles"`
}

type properties []property

type property struct {
	Name  string `xml:"name,attr" json:"name"`
	Value text   `xml:"value,attr" json:"value"`
	Lines string `xml:",chardata" json:"-"`
}

// get returns the first property of that name, as one line.
func (p properties) get(name string) string {
	for _, property := range p {
		if fold(property.Name) == name {
			return oneLine(string(property.Value) + property.Lines)
		}
	}
	return ""
}

// text is a property's value, whatever its type.
type text string

func (t *text) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		return json.Unmarshal(raw, (*string)(t))
	}
	*t = text(raw)
	return nil
}

// clip bounds the work that one name or value can cause. None that is allowed is nearly so long.
func clip(s string) string {
	const longest = 1 << 10
	s = strings.TrimSpace(s)
	return strings.ToValidUTF8(s[:min(len(s), longest)], "")
}

func oneLine(s string) string { return strings.Join(strings.Fields(clip(s)), " ") }

// fold makes names compare alike whatever their case and outer spaces.
func fold(name string) string { return strings.ToLower(clip(name)) }
