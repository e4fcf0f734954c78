// Wilco is a 3v3 squad tactics game with rollback netcode. Run "wilco help".
package main

import (
	"os"

	"wilco/game"
)

func main() { os.Exit(game.Main(os.Args[1:])) }
