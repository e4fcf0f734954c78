package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"wilco/internal/release"
)

const manualHead = `.TH WILCO 6 "" "Wilco ` + release.Version + `"
.SH NAME
wilco \- ` + summary + `
.SH SYNOPSIS
.B wilco
[\fICOMMAND\fR] [\fIFLAG\fR...]
.SH DESCRIPTION
You command five soldiers by radio. Give an order, hear it answered, and a second later they move.
With no command, Wilco opens its menu, which has a tutorial.
`

const manualTail = `.SH ENVIRONMENT
.TP
.B WILCO_HOME
The folder for settings, progress, replays and logs. By default it is \fI~/.config/wilco\fR.
.SH FILES
.TP
.I /etc/default/wilco
More flags for the server, as \fBWILCO_FLAGS\fR. Start the server with \fBsystemctl enable \-\-now wilco\fR.
.SH EXIT STATUS
0 for success, 1 for a failure, 2 for wrong usage, and 3 if peers or a replay disagree.
`

var (
	commandLine = regexp.MustCompile(`(?m)^  wilco ([a-z]+)`)
	flagLine    = regexp.MustCompile(`(?m)^  (--\S+(?: \S+)?) {2,}(.*)$`)
	roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`)
)

// manualPage returns wilco(6), which is made from what the program's own help says.
var manualPage = sync.OnceValues(func() ([]byte, error) {
	program := filepath.Join(output, "helper")
	defer os.Remove(program)
	if _, err := (target{}).goTool("build", "-trimpath", "-tags", "headless", "-ldflags", "-s -w", "-o", program, "."); err != nil {
		return nil, err
	}
	commands, err := exec.Command(program, "help").Output()
	if err != nil {
		return nil, err
	}
	page := bytes.NewBufferString(manualHead + ".SH COMMANDS\n")
	for _, command := range commandLine.FindAllSubmatch(commands, -1) {
		help, err := exec.Command(program, "help", string(command[1])).Output()
		if err != nil {
			return nil, err
		}
		paragraphs := strings.Split(roffEscapes.Replace(string(help)), "\n\n")
		fmt.Fprintf(page, ".SS %s\n%s\n", paragraphs[0], strings.TrimSpace(paragraphs[1]))
		for _, flag := range flagLine.FindAllStringSubmatch(string(help), -1) {
			fmt.Fprintf(page, ".TP\n.B %s\n\\&%s\n", roffEscapes.Replace(flag[1]), roffEscapes.Replace(flag[2]))
		}
	}
	return append(page.Bytes(), manualTail...), nil
})
