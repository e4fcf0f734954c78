package main

import (
	"debug/pe"
	"encoding/binary"
	"slices"
)

// Windows takes a program's icon from its resources: a tree of three levels, by
// type, number and language. Each size is a resource, and a group lists them.
const (
	typeIcon, typeIconGroup = 3, 14
	english                 = 0x409
	subdirectory            = 1 << 31
)

var iconSizes = []int{16, 32, 48, 256}

type directory struct {
	_       [14]byte // These are the flags, the date, the version and the count of named entries.
	Entries uint16
}

type directoryEntry struct{ ID, Offset uint32 }

type dataEntry struct{ Address, Size, _, _ uint32 }

type groupEntry struct {
	Width, Height, _, _ uint8 // A size of 0 means 256.
	Planes, Bits        uint16
	Size                uint32
	ID                  uint16
}

// encode appends a value of a fixed size, which cannot fail.
func encode[T any](to []byte, value T) []byte {
	to, _ = binary.Append(to, binary.LittleEndian, value)
	return to
}

// resourceSection returns the tree, and the places in it that hold an address.
func resourceSection() (section []byte, addresses []uint32) {
	group := encode(nil, [3]uint16{0, 1, uint16(len(iconSizes))})
	var resources [][]byte
	var icons []directoryEntry
	for i, size := range iconSizes {
		resources = append(resources, icon(size))
		group = encode(group, groupEntry{Width: uint8(size), Height: uint8(size), Planes: 1, Bits: 32, Size: uint32(len(resources[i])), ID: uint16(i + 1)})
	}
	resources = append(resources, group)

	// The root, the two types' directories, a leaf for each resource, and then their contents.
	directorySize := func(entries int) uint32 { return uint32(16 + 8*entries) }
	iconsAt := directorySize(2)
	groupAt := iconsAt + directorySize(len(iconSizes))
	leafAt := func(i int) uint32 { return groupAt + directorySize(1) + uint32(i)*(directorySize(1)+16) }
	list := func(entries ...directoryEntry) {
		section = encode(encode(section, directory{Entries: uint16(len(entries))}), entries)
	}
	for i := range iconSizes {
		icons = append(icons, directoryEntry{uint32(i + 1), subdirectory | leafAt(i)})
	}
	list(directoryEntry{typeIcon, subdirectory | iconsAt}, directoryEntry{typeIconGroup, subdirectory | groupAt})
	list(icons...)
	list(directoryEntry{1, subdirectory | leafAt(len(iconSizes))})
	var contents []byte
	for i, content := range resources {
		list(directoryEntry{english, leafAt(i) + directorySize(1)})
		addresses = append(addresses, uint32(len(section)))
		section = encode(section, dataEntry{Address: leafAt(len(resources)) + uint32(len(contents)), Size: uint32(len(content))})
		contents = slices.Concat(contents, content, make([]byte, -len(content)&7))
	}
	return append(section, contents...), addresses
}

// windowsResources returns the resources as a COFF object for Go's linker.
func windowsResources(arch string) []byte {
	const headers, readOnlyData, staticSymbol = 20 + 40, pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ, 3
	machine, imageRelative := uint16(pe.IMAGE_FILE_MACHINE_AMD64), uint16(3)
	if arch == "arm64" {
		machine, imageRelative = pe.IMAGE_FILE_MACHINE_ARM64, 2
	}
	name := [8]byte{'.', 'r', 's', 'r', 'c'}
	section, addresses := resourceSection()
	var relocations []byte
	for _, address := range addresses {
		relocations = encode(relocations, pe.Reloc{VirtualAddress: address, Type: imageRelative})
	}
	object := encode(nil, pe.FileHeader{
		Machine: machine, NumberOfSections: 1, PointerToSymbolTable: uint32(headers + len(section) + len(relocations)), NumberOfSymbols: 1,
	})
	object = encode(object, pe.SectionHeader32{
		Name: name, SizeOfRawData: uint32(len(section)), PointerToRawData: headers, Characteristics: readOnlyData,
		PointerToRelocations: uint32(headers + len(section)), NumberOfRelocations: uint16(len(addresses)),
	})
	object = encode(slices.Concat(object, section, relocations), pe.COFFSymbol{Name: name, SectionNumber: 1, StorageClass: staticSymbol})
	return encode(object, uint32(4)) // This is the size of an empty string table.
}
