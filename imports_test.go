package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// dependencies returns all that each of the module's packages is built from.
func dependencies(t *testing.T, env []string, args ...string) map[string][]string {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list", "-f", `{{.ImportPath}} {{join .Deps " "}}`}, args...)...)
	cmd.Env = append(os.Environ(), env...)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		all[strings.Fields(line)[0]] = strings.Fields(line)[1:]
	}
	return all
}

func TestWhatMayImportWhat(t *testing.T) {
	all := dependencies(t, nil, "./...")
	all["the headless build"] = dependencies(t, nil, "-tags", "headless", ".")["wilco"]
	all["the browser build"] = dependencies(t, []string{"GOOS=js", "GOARCH=wasm"}, ".")["wilco"]

	const presentation = "github.com/hajimehoshi/ github.com/ebitengine/ "
	const game = "wilco/game wilco/levels wilco/assets wilco/audio "
	for prefix, forbidden := range map[string]string{
		"wilco/fixedpoint":                 presentation + game + "wilco/netcode",
		"wilco/netcode":                    presentation + game,
		"wilco/netcode/tick":               "wilco/",
		"wilco/netcode/history":            "wilco/netcode/internal",
		"wilco/levels":                     presentation + "wilco/game",
		"wilco/game/internal/rules/sim":    presentation + "wilco/netcode/internal",
		"wilco/game/internal/rules/bot":    presentation + "wilco/netcode/internal",
		"wilco/game/internal/play/match":   presentation + "net/http wilco/netcode/udp",
		"wilco/game/internal/online/lobby": "net/http wilco/netcode/udp wilco/netcode/webrtc",
		"wilco/game/internal/online/party": "net/http wilco/netcode/udp wilco/netcode/webrtc",
		"the headless build":               presentation + "wilco/audio", // This covers every package that is not presentation.
		"the browser build":                "wilco/assets/web github.com/pion/ net/http",
	} {
		if all[prefix] == nil {
			t.Error("there is no", prefix)
		}
		for name, deps := range all {
			for _, bad := range strings.Fields(forbidden) {
				i := slices.IndexFunc(deps, func(dep string) bool { return strings.HasPrefix(dep, bad) })
				if i >= 0 && (name == prefix || strings.HasPrefix(name, prefix+"/")) {
					t.Errorf("%s depends on %s", name, deps[i])
				}
			}
		}
	}
	if slices.Contains(all["wilco/netcode"], "net") {
		t.Error("the session must open no sockets")
	}
}

// The folders of game/internal, each of which may use only those before it.
var folders = []string{"user", "rules", "play", "online", "harness", "view"}

// The packages of screens, each of which may use only those before it.
var screens = []string{"shell", "pickers", "battle", "campaignview", "broadcast", "evening", "menus", "labview", "client"}

func TestEachPackageOfScreensUsesOnlyThoseBeforeIt(t *testing.T) {
	const prefix = "wilco/game/internal/view/"
	rank := func(name string) int { return slices.Index(screens, strings.TrimPrefix(name, prefix)) }
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for name, deps := range dependencies(t, env, "./game/internal/view/...") {
			for _, dep := range deps {
				later := rank(dep) > rank(name) && !strings.HasSuffix(name, "test")
				online := strings.HasPrefix(dep, "wilco/game/internal/online") && rank(name) < rank("evening")
				if later || online {
					t.Errorf("%s depends on %s", name, dep)
				}
			}
		}
	}
}

func TestEachFolderUsesOnlyThoseBeforeIt(t *testing.T) {
	const prefix = "wilco/game/internal/"
	rank := func(name string) int {
		folder, _, _ := strings.Cut(strings.TrimPrefix(name, prefix), "/")
		return slices.Index(folders, folder)
	}
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for name, deps := range dependencies(t, env, "./game/internal/...") {
			if rank(name) < 0 {
				t.Errorf("%s is in no folder", name)
			}
			for _, dep := range deps {
				later := strings.HasPrefix(dep, prefix) && rank(dep) > rank(name)
				draws := strings.Contains(dep, "hajimehoshi/ebiten") && !strings.HasPrefix(name, prefix+"view/")
				if later || draws {
					t.Errorf("%s depends on %s", name, dep)
				}
			}
		}
	}
}
