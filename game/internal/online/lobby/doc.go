// Package lobby is the room in which an evening is held: who is there, who has a
// seat at which table, who is next, and when a round of matches starts.
//
// A [Room] is a state machine. It takes the time and one [Event], and returns the
// messages to send; it has no sockets, clock, goroutines or locks. Whoever runs
// it is a member like any other, and does all that it does by message. Every
// member holds a copy of the [State], which is enough to open the room again.
//
// To read it, start with state.go, message.go and room.go. docs/lobby.md
// describes the messages.
package lobby
