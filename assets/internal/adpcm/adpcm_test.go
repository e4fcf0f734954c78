package adpcm

import (
	"math"
	"testing"
)

func tone(count int) []float32 {
	samples := make([]float32, count)
	for i := range samples {
		samples[i] = float32(0.5 * math.Sin(float64(i)/3) * min(float64(i)/100, 1))
	}
	return samples
}

func TestRoundTrip(t *testing.T) {
	want := tone(1200)
	rate, got, err := Decode(Encode(8000, want))
	if err != nil || rate != 8000 || len(got) != len(want) {
		t.Fatalf("got %d samples at %d Hz, %v", len(got), rate, err)
	}
	for i := range want {
		if math.Abs(float64(got[i]-want[i])) > 0.03 {
			t.Fatalf("sample %d is %v, want about %v", i, got[i], want[i])
		}
	}
}

func FuzzDecode(f *testing.F) {
	file := Encode(8000, tone(600))
	f.Add(file)
	f.Add(file[:300])
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, samples, _ := Decode(file); len(samples) > 2*len(file) {
			t.Fatalf("%d samples out of %d bytes", len(samples), len(file))
		}
	})
}
