//go:build tiled

package levels

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// This needs Tiled itself: go test -tags tiled ./levels
func TestTiledOpensAndSavesEveryFormOfEveryMap(t *testing.T) {
	for _, name := range Names() {
		want := mustLoad(t, name)
		files := map[string]string{"shipped": name + ".tmx"}
		for formName, f := range forms {
			files[formName] = f.save(t, want)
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
				})
			}
		}
	}
}
