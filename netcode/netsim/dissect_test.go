package netsim

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"testing"
)

func FuzzDissect(f *testing.F) {
	documented, _ := hex.DecodeString("01031000000065000063080c00b004000101090001383608002005e00302df5df1c2cf54b913")
	parts, err := Dissect(documented)
	if err != nil || len(parts) != 7 {
		f.Fatal(parts, err)
	}
	if got := fmt.Sprint(parts[4].Meaning, "; ", parts[5].Commands[0].Frame, "; ", parts[5].Meaning); got != "frame 300; 328; no more up to frame 329" {
		f.Error(got)
	}
	f.Add(documented)
	f.Fuzz(func(t *testing.T, datagram []byte) {
		parts, err := Dissect(datagram)
		var whole []byte
		for _, part := range parts {
			whole = append(whole, part.Bytes...)
		}
		if err == nil && !bytes.Equal(whole, datagram) {
			t.Errorf("the parts make %x", whole)
		}
	})
}
