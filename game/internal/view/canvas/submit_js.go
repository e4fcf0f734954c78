package canvas

import (
	"runtime"
	"sync"
	"syscall/js"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
)

// In a page a frame goes to WebGL in one call, through the page's draw.js, which knows these layouts.
// Ebitengine would copy each vertex three times, make hundreds of calls, and fill the screen twice more.
type (
	vertex struct {
		DstX, DstY, SrcX, SrcY         float32
		ColorR, ColorG, ColorB, ColorA float32
	}
	drawCall struct {
		texture, smooth, blends  int32
		left, top, right, bottom int32
		firstIndex, indices      int32
	}
	texture = int32 // Textures are numbered from 1.
)

// A screen is the page's end of draw.js.
type screen struct {
	draw, write, create, forget js.Value
	shared                      js.Value // It holds bytes on their way to the page.
	room                        int
	calls                       []drawCall
	indices                     []uint32 // They are counted from the frame's first vertex.
	staging                     []byte
}

var thePage = sync.OnceValue(func() *screen {
	s := js.Global().Get("wilcoScreen")
	return &screen{draw: s.Get("draw"), write: s.Get("write"), create: s.Get("create"), forget: s.Get("forget")}
})

// Submit draws the frame.
func (c *Canvas) Submit(*ebiten.Image) {
	s := thePage()
	s.calls, s.indices = s.calls[:0], append(s.indices[:0], c.indices...)
	for i, p := range c.passes {
		area, indices := c.pixels(p.clip), s.indices[p.index:c.passAfter(i).index]
		for k := range indices {
			indices[k] += uint32(p.vertex)
		}
		s.calls = append(s.calls, drawCall{
			p.sheet.upload(), flag(p.smooth), flag(p.sheet == c.atlas.sheet),
			int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y), int32(p.index), int32(len(indices)),
		})
	}
	calls, vertices, indices := bytesOf(s.calls), bytesOf(c.vertices), bytesOf(s.indices)
	s.staging = append(append(append(s.staging[:0], calls...), vertices...), indices...)
	s.draw.Invoke(s.share(s.staging), len(calls), len(vertices), len(indices))
}

func (s *Sheet) upload() texture {
	page := thePage()
	if s.texture == 0 {
		s.texture = texture(page.create.Invoke(s.size.X, s.size.Y).Int())
		runtime.AddCleanup(s, func(t texture) { page.forget.Invoke(t) }, s.texture)
	}
	for _, picture := range s.pending {
		r := picture.Rect
		page.write.Invoke(s.texture, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), page.share(picture.Pix))
	}
	s.pending = nil
	return s.texture
}

// share returns an array of the page's that begins with data, until the next call.
func (s *screen) share(data []byte) js.Value {
	if len(data) >= s.room {
		s.room = 2*len(data) + 1
		s.shared = js.Global().Get("Uint8Array").New(s.room)
	}
	js.CopyBytesToJS(s.shared, data)
	return s.shared
}

func bytesOf[T drawCall | vertex | uint32](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

func flag(on bool) int32 {
	if on {
		return 1
	}
	return 0
}
