package history

import "unsafe"

const pageNodes = 128

type page[T any] [pageNodes]version[T]

// A pool hands out history nodes. They are taken in frame order, and given back
// only from the old end, as the window moves, or from the new end, by a
// rollback. So the pool is a queue, and giving back a frame's nodes is moving
// one end. Node numbers wrap around.
type pool[T any] struct {
	tail, head uint32
	pages      []*page[T] // pages are a ring, whose length is a power of two.
	spare      []*page[T]
	made       int
	scratch    T
}

func (p *pool[T]) slot(node uint32) **page[T] {
	return &p.pages[(node/pageNodes)&uint32(len(p.pages)-1)]
}

func (p *pool[T]) at(node uint32) *version[T] { return &(*p.slot(node))[node%pageNodes] }

func (p *pool[T]) push(v *version[T]) uint32 {
	if p.head%pageNodes == 0 {
		p.addPage()
	}
	*p.at(p.head) = *v
	p.head++
	return p.head - 1
}

func (p *pool[T]) addPage() {
	first := p.tail - p.tail%pageNodes
	if int((p.head-first)/pageNodes) == len(p.pages) {
		old := pool[T]{pages: p.pages}
		p.pages = make([]*page[T], max(16, 2*len(p.pages)))
		p.spare = append(make([]*page[T], 0, len(p.pages)), p.spare...)
		for node := first; node != p.head; node += pageNodes {
			*p.slot(node) = *old.slot(node)
		}
	}
	if last := len(p.spare) - 1; last >= 0 {
		*p.slot(p.head), p.spare = p.spare[last], p.spare[:last]
		return
	}
	*p.slot(p.head) = new(page[T])
	p.made++
}

// dropBefore gives back the nodes older than node.
func (p *pool[T]) dropBefore(node uint32) {
	p.release(p.tail-p.tail%pageNodes, node-node%pageNodes)
	p.tail = node
}

// dropFrom gives back node and the newer ones.
func (p *pool[T]) dropFrom(node uint32) {
	p.release(node+-node%pageNodes, p.head+-p.head%pageNodes)
	p.head = node
}

// release spares the pages between two page boundaries.
func (p *pool[T]) release(from, to uint32) {
	for node := from; node != to; node += pageNodes {
		p.spare = append(p.spare, *p.slot(node))
	}
}

func (p *pool[T]) bytes() int { return p.made * pageNodes * int(unsafe.Sizeof(version[T]{})) }
