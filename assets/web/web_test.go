//go:build !js

package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
)

func TestItServesNothingButTheGame(t *testing.T) {
	page := map[bool]int{true: http.StatusOK, false: http.StatusNotImplemented}[HasClient()]
	for path, want := range map[string]int{
		"/": page, "/boot.js": http.StatusOK, "/README.txt": http.StatusNotFound, "/page": http.StatusNotFound,
		"/../web.go": http.StatusNotFound, "/../page/boot.js": http.StatusNotFound, "/.": http.StatusNotFound,
	} {
		w := httptest.NewRecorder()
		Handler().ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		if w.Code != want || path == "/" && HasClient() && !strings.Contains(w.Body.String(), `data-lobby="yes"`) {
			t.Errorf("%s gets %d", path, w.Code)
		}
	}
}

func TestThePageWasWrittenAgainstThisEbitengine(t *testing.T) {
	script, _ := files.ReadFile("page/ebitengine.js")
	version, err := exec.Command("go", "list", "-m", "github.com/hajimehoshi/ebiten/v2").Output()
	if err != nil || !bytes.Contains(script, append([]byte("Written against: "), version...)) {
		t.Errorf("page/ebitengine.js has not been checked against %s (%v)", version, err)
	}
}
