//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"wilco/internal/release"
)

func packaged(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(os.Getenv("WILCO_DIST"), name)
	if _, err := os.Stat(path); err != nil {
		t.Fatal(err, "; run `make e2e`")
	}
	return path
}

// withOwnSystem runs a script on a machine whose system folders are overlays, so that what it installs is seen by nobody else.
func withOwnSystem(t *testing.T, m *machine, script string) *exec.Cmd {
	const overlays = `set -e
mount -t tmpfs none "$1"
for folder in usr var etc; do
	mkdir "$1/$folder" "$1/$folder.work"
	mount -t overlay none -o "lowerdir=/$folder,upperdir=$1/$folder,workdir=$1/$folder.work" "/$folder"
done
`
	return m.command("unshare", "--mount", "sh", "-c", overlays+script, "sh", t.TempDir())
}

func TestTheDebianPackageInstallsPlaysAndIsRemoved(t *testing.T) {
	t.Parallel()
	deb, m := packaged(t, "wilco_"+release.Version+"_"+runtime.GOARCH+".deb"), newLAN(t, 1)[0]
	t.Log(run(t, m.command("lintian", "--allow-root", "--fail-on", "error", deb)))
	cmd := withOwnSystem(t, m, `dpkg --install `+deb+`
desktop-file-validate /usr/share/applications/wilco.desktop
test -s /usr/share/icons/hicolor/256x256/apps/wilco.png
systemd-analyze verify /lib/systemd/system/wilco.service
echo "the unit is $(systemctl is-enabled wilco.service)"
dpkg --listfiles wilco | grep man6
/usr/bin/wilco version
/usr/bin/wilco play --mute --bot --frames 60 --report /dev/stdout &
until [ -n "$(xdotool search --name '^Wilco$')" ]; do sleep 0.1; done
sleep 5
kill $!
wait
dpkg --purge wilco
! find /usr/bin /usr/share/doc /usr/share/applications /usr/share/icons /lib/systemd -name '*wilco*' | grep .`)
	cmd.Env = append(cmd.Env, "DISPLAY="+newDisplay(t, 640, 360), "WILCO_FPS=5")
	printed := run(t, cmd)
	for _, want := range []string{"the unit is disabled", "wilco.6.gz", "version " + release.Version, `"checksum"`} {
		if !strings.Contains(printed, want) {
			t.Errorf("%q is not in:\n%s", want, printed)
		}
	}
}
