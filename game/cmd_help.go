//go:build !js

package game

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"

	"wilco/game/internal/user/plain"
)

func helpCommand() command {
	return command{"help", "[COMMAND]", "list the commands, or the flags of one", func(*flag.FlagSet) func(*console, []string) error {
		return func(c *console, args []string) error {
			cmd := menuCommand
			if len(args) > 0 {
				var ok bool
				if cmd, ok = commandNamed(args[0]); !ok {
					return usagef("there is no command %.40q", args[0])
				}
			}
			c.help(cmd)
			return nil
		}
	}}
}

func (c *console) help(cmd command) {
	w := tabwriter.NewWriter(c.out, 0, 0, 3, ' ', 0)
	defer w.Flush()
	if cmd.name == menuCommand.name {
		fmt.Fprint(w, "Wilco: 3v3 squad tactics by radio.\n\n  wilco\topen the menu\n")
		for _, cmd := range commands() {
			fmt.Fprintf(w, "  wilco %s %s\t%s\n", cmd.name, cmd.usage, cmd.summary)
		}
		fmt.Fprint(w, "\nSettings, replays and logs go to your configuration folder, or to $WILCO_HOME.\n",
			"Exit status: 0 success, 1 failure, 2 wrong usage, 3 desync.\n")
		return
	}
	fmt.Fprintf(w, "%s\n\n%s.\n\n", strings.TrimSpace("wilco "+cmd.name+" "+cmd.usage), plain.Capital(cmd.summary))
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	cmd.define(flags)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(w, "  --%s %s\t%s\n", f.Name, value, usage)
	})
}
