package wire

import "fmt"

// A Part is some bytes of a packet, and what they say.
type Part struct {
	Bytes         []byte
	Name, Meaning string
	Run           Run // Run is set if the part is one.
}

var kindNames = [...]string{
	kindRun: "commands", kindSync: "sync", kindVote: "vote", kindDecision: "decision",
	kindNote: "note", kindReceipt: "receipt", kindRequest: "request", kindChunk: "chunk",
}

// Dissect takes a signed datagram apart, for people to look at. It does not check the tag.
func Dissect(datagram []byte) ([]Part, error) {
	var p Packet
	body := datagram[:max(len(datagram)-TagSize, 0)]
	if err := p.Decode(body); err != nil {
		return nil, err
	}
	parts := []Part{
		{Bytes: body[:6], Name: "sender", Meaning: fmt.Sprintf("peer number %d, incarnation %d", p.From, p.Incarnation)},
		{Bytes: body[6:9], Name: "sequence", Meaning: fmt.Sprintf("packet %d on this link", p.Sequence)},
		{Bytes: body[9:11], Name: "echo", Meaning: "times the round trip"},
		{Bytes: body[11:13], Name: "ack", Meaning: fmt.Sprintf("%d of your commands are held", p.Ack)},
		{Bytes: body[13:HeaderSize], Name: "clock", Meaning: fmt.Sprintf("frame %d", p.Clock>>2)},
	}
	// A packet that is cut short is well formed only where a section ends.
	for start, end := HeaderSize, HeaderSize+1; end <= len(body); end++ {
		var upTo Packet
		if upTo.Decode(body[:end]) != nil {
			continue
		}
		part := Part{Bytes: body[start:end], Name: kindNames[body[start]]}
		if body[start] == kindRun {
			part.Run = upTo.Runs[len(upTo.Runs)-1]
			part.Meaning = fmt.Sprintf("no more up to frame %d", part.Run.Frontier)
		}
		parts, start = append(parts, part), end
	}
	return append(parts, Part{Bytes: datagram[len(body):], Name: "tag", Meaning: "proves that it is of this match"}), nil
}
