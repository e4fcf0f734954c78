//go:build !js

package game

import (
	"strings"
	"testing"
)

func TestATerminalsCodeSetsItsOwnColoursOnEveryLine(t *testing.T) {
	const url = "http://10.0.0.1:30030/"
	coloured, bare := drawCode(url, true), drawCode(url, false)
	lines := strings.Count(bare, "\n")
	if lines == 0 || strings.Count(coloured, "38;5;231;48;5;16m") != lines || strings.Count(coloured, "\x1b[0m\n") != lines || strings.Contains(bare, "\x1b") {
		t.Error(coloured, bare)
	}
}
