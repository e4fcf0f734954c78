//go:build tiled

package levels

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// This needs Tiled itself: go test -tags tiled ./levels
func TestTiledOpensAndSavesEveryFormOfEveryMap(t *testing.T) {
	for _, name := range slices.Concat(Shipped(), List("starter")) {
		want := mustLoad(t, name)
		if mode, isTemplate := strings.CutPrefix(name, "starter/"); isTemplate {
			name, _ = Mode(strings.TrimSuffix(mode, ".tmx")).WriteStarter(t.TempDir()) // This puts it beside its tileset.
		}
		files := map[string]string{"shipped": strings.TrimSuffix(name, ".tmx") + ".tmx"}
		for formName, f := range forms {
			if slices.Contains(Conquest.Levels(), name) { // A form holds no plot.
				files[formName] = f.save(t, want)
			}
		}
		for formName, file := range files {
			for format, saved := range map[string]string{"tmx": "saved.tmx", "json": "saved.tmj"} {
				t.Run(name+"/"+formName+"/"+format, func(t *testing.T) {
					saved := filepath.Join(t.TempDir(), saved)
					tiled := exec.Command("tiled", "--export-map", format, file, saved)
					tiled.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+t.TempDir())
					if output, err := tiled.CombinedOutput(); err != nil {
						t.Fatalf("%v\n%s", err, output)
					}
					requireSame(t, saved, want)
					got := mustLoad(t, saved)
					if same := reflect.DeepEqual(got.Plot, want.Plot) && reflect.DeepEqual(got.Scenery, want.Scenery); !same && formName == "shipped" {
						t.Errorf("its words or its scenery change: %+v, %+v", got.Plot, got.Scenery)
					}
				})
			}
		}
	}
}
