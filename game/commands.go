//go:build !js

package game

// commands are in the order in which help lists them.
func commands() []command {
	return []command{
		playCommand,
		hostCommand,
		joinCommand,
		serveCommand,
		labCommand,
		replayCommand,
		simulateCommand,
		soakCommand,
		levelCommand, medalsCommand, progressCommand,
		tournamentCommand, campaignsCommand,
		benchCommand,
		versionCommand,
		helpCommand(),
	}
}

func commandNamed(name string) (command, bool) {
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, true
		}
	}
	return command{}, false
}
