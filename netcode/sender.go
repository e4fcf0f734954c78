package netcode

// Sender returns the peer that a session's datagram says that it is from. Nothing
// is verified: it is for a transport that knows who sent it, to compare.
func Sender(datagram []byte) (peer Peer, ok bool) {
	if len(datagram) == 0 || datagram[0] >= MaxPeers {
		return 0, false
	}
	return Peer(datagram[0]), true
}
