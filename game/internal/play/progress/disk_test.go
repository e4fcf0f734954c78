//go:build !js

package progress

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheNewestFileIsFoundAsABrowserNamesIt(t *testing.T) {
	folder, now := t.TempDir(), time.Now()
	for age, name := range []string{"other.json", "wilco-progress-2000-01-01-000000 (1).json", FileName(now)} {
		path, changed := filepath.Join(folder, name), now.Add(-time.Duration(age)*time.Hour)
		if os.WriteFile(path, nil, 0o644) != nil || os.Chtimes(path, changed, changed) != nil {
			t.Fatal("cannot write", path)
		}
	}
	if name, _ := Newest(folder); !strings.Contains(name, "(1)") {
		t.Errorf("the newest is %q", name)
	}
}
