// Package game is Wilco's command line, and in a browser its entry point. Each
// command has a file of its own; the work is done in the packages under internal.
package game
