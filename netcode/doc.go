// Package netcode is a peer-to-peer rollback session for deterministic games.
//
// Only commands travel. A command is scheduled some frames ahead, so that it
// usually reaches every peer before it is due; one that comes late causes a
// rollback. Peers may lose links, leave, crash and come back, and the match goes on.
//
// A [Session] has no sockets, clock or goroutines, and knows nothing of the
// game. The caller implements [Game], and calls [Session.Pump] every few
// milliseconds with the time and a [Transport]. The same code therefore runs
// over real UDP and inside package netsim, where a seed reproduces any failure.
//
// Packages history and snapshot each give a game its Rewind, and [SyncTest] checks it.
//
// To read it, start with rollback.go, timeline.go and stream.go. Packets are made
// in send.go and repair.go and taken in receive.go; membership is roster.go,
// suspect.go and agree.go.
package netcode
