// Package adpcm reads and writes mono WAV files in IMA ADPCM, which takes four
// bits a sample and opens in any sound editor.
package adpcm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	blockBytes   = 256
	blockSamples = (blockBytes-4)*2 + 1
	headerBytes  = 60
	rateAt       = 24
	countAt      = 48
)

// steps is the step table of the IMA standard.
var steps = [89]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
	107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
	876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428,
	4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350,
	22385, 24623, 27086, 29794, 32767,
}

type predictor struct{ value, index int }

func (p predictor) after(code byte) predictor {
	change := steps[p.index] * (2*int(code&7) + 1) / 8
	if code&8 != 0 {
		change = -change
	}
	return predictor{
		value: min(max(p.value+change, -32768), 32767),
		index: min(max(p.index+[8]int{-1, -1, -1, -1, 2, 4, 6, 8}[code&7], 0), len(steps)-1),
	}
}

// best returns the code with the least squared error over the coming samples.
// Looking ahead lets the step grow before a consonant instead of after it.
func (p predictor) best(coming []int) (code byte, cost int) {
	cost = 1 << 30
	for c := range byte(16) {
		next := p.after(c)
		miss := (next.value - coming[0]) / 4
		total := miss * miss
		if total < cost && len(coming) > 1 {
			_, rest := next.best(coming[1:])
			total += rest
		}
		if total < cost {
			code, cost = c, total
		}
	}
	return code, cost
}

func header(rate, count int) []byte {
	size := (count + blockSamples - 1) / blockSamples * blockBytes
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), uint32(size+headerBytes-8))
	h = le.AppendUint32(append(h, "WAVEfmt "...), 20)
	h = le.AppendUint16(le.AppendUint16(h, 0x11), 1)
	h = le.AppendUint32(le.AppendUint32(h, uint32(rate)), uint32(rate*blockBytes/blockSamples))
	h = le.AppendUint16(le.AppendUint16(h, blockBytes), 4)
	h = le.AppendUint16(le.AppendUint16(h, 2), blockSamples)
	h = le.AppendUint32(le.AppendUint32(append(h, "fact"...), 4), uint32(count))
	return le.AppendUint32(append(h, "data"...), uint32(size))
}

// Encode returns the WAV file of samples between -1 and 1.
func Encode(rate int, samples []float32) []byte {
	const lookAhead = 3
	padded := make([]int, len(samples)+blockSamples+lookAhead)
	for i, s := range samples {
		padded[i] = int(min(max(s, -1), 1) * 32767)
	}
	file := header(rate, len(samples))
	var p predictor
	for start := 0; start < len(samples); start += blockSamples {
		p.value = padded[start]
		file = append(binary.LittleEndian.AppendUint16(file, uint16(p.value)), byte(p.index), 0)
		for i := start + 1; i < start+blockSamples; i += 2 {
			low, _ := p.best(padded[i : i+lookAhead])
			p = p.after(low)
			high, _ := p.best(padded[i+1 : i+1+lookAhead])
			p = p.after(high)
			file = append(file, low|high<<4)
		}
	}
	return file
}

// Decode reads a file that Encode wrote.
func Decode(file []byte) (rate int, samples []float32, err error) {
	if len(file) < headerBytes {
		return 0, nil, errors.New("too short for a WAV file")
	}
	rate = int(binary.LittleEndian.Uint32(file[rateAt:]))
	count := int(binary.LittleEndian.Uint32(file[countAt:]))
	data := file[headerBytes:]
	if rate <= 0 || count < 0 || count > len(data)/blockBytes*blockSamples {
		return 0, nil, errors.New("the WAV file is cut short or damaged")
	}
	if !bytes.Equal(file[:headerBytes], header(rate, count)) {
		return 0, nil, errors.New("not a mono IMA ADPCM WAV file with 256-byte blocks")
	}
	for ; len(samples) < count; data = data[blockBytes:] {
		p := predictor{int(int16(binary.LittleEndian.Uint16(data))), min(int(data[2]), len(steps)-1)}
		samples = append(samples, float32(p.value)/32768)
		for _, pair := range data[4:blockBytes] {
			first := p.after(pair & 15)
			p = first.after(pair >> 4)
			samples = append(samples, float32(first.value)/32768, float32(p.value)/32768)
		}
	}
	return rate, samples[:count], nil
}
