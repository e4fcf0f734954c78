//go:build e2e

package e2e

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These tests run the files in examples/server.

const (
	siteURL    = "https://10.78.0.1"
	turnSecret = "a-secret-for-tests"
)

func setUpFile(t *testing.T, name string) (path, text string) {
	t.Helper()
	path, _ = filepath.Abs(filepath.Join("..", "examples", "server", name))
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, string(content)
}

func writeFile(t *testing.T, path, text string, mode os.FileMode) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

// startUnit has systemd check a unit, and then runs the unit's command as systemd would:
// as a user without rights, with only the capabilities that the unit names.
func startUnit(t *testing.T, m *machine, name, flags string) server {
	t.Helper()
	folder, err := os.MkdirTemp("", "wilco-unit")
	if err == nil {
		t.Cleanup(func() { os.RemoveAll(folder) })
		err = os.Chmod(folder, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(folder, "wilco")
	run(t, exec.Command("install", os.Getenv("WILCO_BIN"), program))
	writeCertificate(t, folder)
	_, unit := setUpFile(t, name)
	unit = strings.ReplaceAll(unit, "/usr/local/bin/wilco", program)
	if complaints := run(t, exec.Command("systemd-analyze", "verify", writeFile(t, filepath.Join(folder, name), unit, 0o644))); strings.Contains(complaints, name) {
		t.Fatal(complaints)
	}
	setting := func(key string) string {
		return append(regexp.MustCompile(`(?m)^`+key+`=(.*)$`).FindStringSubmatch(unit), "", "")[1]
	}
	capabilities := "-all"
	if granted := setting("AmbientCapabilities"); granted != "" {
		capabilities += ",+" + strings.ToLower(strings.TrimPrefix(granted, "CAP_"))
	}
	command := strings.Fields(strings.NewReplacer("$WILCO_FLAGS", flags, "%d", folder).Replace(setting("ExecStart")))
	asUser := strings.Fields("--reuid nobody --regid nogroup --clear-groups --no-new-privs --inh-caps " + capabilities + " --ambient-caps " + capabilities)
	cmd := m.command("setpriv", slices.Concat(asUser, command)...)
	cmd.Env = append(cmd.Env, "WILCO_TURN_SECRET="+turnSecret)
	s := server{&peer{process: start(t, cmd), t: t}, m}
	s.says(`"serving"`)
	return s
}

// writeCertificate borrows the one that Go has for tests. It returns the hash by which a browser can be told to trust it.
func writeCertificate(t *testing.T, folder string) string {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	pair := lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(folder, "cert.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]})), 0o644)
	writeFile(t, filepath.Join(folder, "key.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})), 0o644)
	hash := sha256.Sum256(lender.Certificate().RawSubjectPublicKeyInfo)
	return base64.StdEncoding.EncodeToString(hash[:])
}

// startCaddy serves a Caddyfile at siteURL, and has desktops trust its certificate.
func startCaddy(t *testing.T, m *machine, name string, trusting ...*machine) {
	t.Helper()
	path, _ := setUpFile(t, name)
	options := "{\nadmin off\nskip_install_trust\nlocal_certs\ndefault_sni 10.78.0.1\nstorage file_system " + m.home + "\n}\nimport " + path + "\n"
	cmd := m.command("caddy", "run", "--config", writeFile(t, filepath.Join(m.home, "Caddyfile"), options, 0o600))
	cmd.Env = append(cmd.Env, "XDG_CONFIG_HOME="+m.home, "XDG_DATA_HOME="+m.home, "WILCO_SITE="+siteURL, "WILCO_SERVERS=10.78.0.2:30030 10.78.0.3:30030")
	(&peer{process: start(t, cmd), t: t}).says("certificate obtained successfully")
	for _, desktop := range trusting {
		desktop.env = append(desktop.env, "SSL_CERT_FILE="+filepath.Join(m.home, "pki/authorities/local/root.crt"))
	}
}

func TestTheUnitBehindCaddyAnswersSTUNAndIsOtherwiseClosed(t *testing.T) {
	t.Parallel()
	internet := newLAN(t, 3)
	homes := []*machine{behindNAT(t, internet[1], keepsPorts), behindNAT(t, internet[2], keepsPorts)}
	s := startUnit(t, internet[0], "wilco.service", "")
	startCaddy(t, internet[0], "Caddyfile", homes...)
	if page, err := homes[0].curl(serverURL).Output(); err == nil {
		t.Errorf("there is a way round the proxy: %.40s", page)
	}
	host := startPeer(t, homes[0], "host --players 2 --frames 150 --server "+siteURL)
	guest := startPeer(t, homes[1], "join --name Guest "+host.link())
	host.says("The link to Guest is direct")
	agreeQuietly(t, 150, host.report(), guest.report())
	if s.metric("wilco_stun_answers_total") == 0 {
		t.Error("no STUN request was answered")
	}
}

func TestTheUnitWithoutAProxyMayOpenItsPort(t *testing.T) {
	t.Parallel()
	internet := newLAN(t, 2)
	startUnit(t, internet[0], "wilco-tls.service", "")
	if health := run(t, internet[1].curl(siteURL+"/healthz")); health != "ok\n" {
		t.Error(health)
	}
}

func TestWithUDPBlockedAllGoesThroughCaddyUnderASubPath(t *testing.T) {
	const url = siteURL + "/wilco"
	internet := newLAN(t, 5)
	homes := fourHomes(t, internet[1:], blocksUDP)
	startUnit(t, internet[0], "wilco.service", "--url "+url)
	startCaddy(t, internet[0], "Caddyfile.subpath", homes...)
	if at := run(t, homes[0].curl("--location", "--output", os.DevNull, "--write-out", "%{http_code} %{url_effective}", url+"?watch=1")); at != "200 "+url+"/?watch=1" {
		t.Errorf("without its slash, the address gives %s", at)
	}
	playByLink(t, url, homes, "relayed by the room")
}

func TestTwoServersBehindCaddyShareTheRoomsAndOneCanCarryThem(t *testing.T) {
	t.Parallel()
	const mostRooms = 24 // All on one server is one chance in eight million.
	internet := newLAN(t, 5)
	servers := []server{startServer(t, internet[1], "--proxy 10.78.0.1"), startServer(t, internet[2], "--proxy 10.78.0.1")}
	startCaddy(t, internet[0], "Caddyfile.many", internet[3], internet[4])
	playPair := func() {
		host := startPeer(t, internet[3].withNewHome(t), "host --players 2 --frames 30 --server "+siteURL)
		guest := startPeer(t, internet[4].withNewHome(t), "join "+host.link())
		agreeQuietly(t, 30, host.report(), guest.report())
	}
	for rooms := 0; servers[0].metric("wilco_rooms_opened_total")*servers[1].metric("wilco_rooms_opened_total") == 0; rooms++ {
		if rooms == mostRooms {
			t.Fatal("one server has every room")
		}
		playPair()
	}
	servers[0].kill()
	const loads = 40
	statuses := run(t, internet[3].curl("--output", os.DevNull, "--write-out", "%{http_code} ", siteURL+"/boot.js?[1-40]"))
	if strings.Count(statuses, "200 ") != loads {
		t.Errorf("with one server down: %s", statuses)
	}
	playPair()
}

// turnAddress is set aside for examples. It stands for a public one, which coturn's own settings let it reach.
const turnAddress = "198.51.100.1"

// startCoturn runs it on a machine with a private address, behind a router that forwards all of turnAddress to it.
func startCoturn(t *testing.T, router *machine, others ...*machine) *machine {
	t.Helper()
	m := behindNAT(t, router, keepsPorts)
	router.shell(t, "ip address add "+turnAddress+"/32 dev eth0", `nft 'flush ruleset; add table ip router;
		add chain ip router enter { type nat hook prerouting priority -100; };
		add rule ip router enter ip daddr `+turnAddress+` dnat to `+m.address+`;
		add chain ip router leave { type nat hook postrouting priority 100; };
		add rule ip router leave ip saddr `+m.address+` snat to `+turnAddress+`'`)
	for _, other := range others {
		other.shell(t, "ip route add "+turnAddress+" via "+router.address)
	}
	_, settings := setUpFile(t, "turnserver.conf")
	settings += "static-auth-secret=" + turnSecret + "\nexternal-ip=" + turnAddress + "/" + m.address + "\n"
	start(t, m.command("turnserver", "-c", writeFile(t, filepath.Join(m.home, "turnserver.conf"), settings, 0o600),
		"--log-file", "stdout", "--pidfile", filepath.Join(m.home, "pid"), "--db", filepath.Join(m.home, "db")))
	eventually(t, slow, "coturn", func() bool { return strings.Contains(run(t, m.command("ss", "-lun")), m.address+":3478") })
	return m
}

func TestCoturnOnAPrivateAddressRelaysBetweenNATsThatScatterPorts(t *testing.T) {
	internet := newLAN(t, 6)
	turn := startCoturn(t, internet[5], internet[:5]...)
	startServer(t, internet[0], "--turn "+turnAddress+":3478")
	sent := turn.bytesSent(t)
	playByLink(t, serverURL, fourHomes(t, internet[1:], scattersPorts), "relayed by TURN")
	const leastOfAMatch = 50_000
	if sent = turn.bytesSent(t) - sent; sent < leastOfAMatch {
		t.Errorf("coturn has sent only %d bytes", sent)
	}
}

// No packet can leave these namespaces, and coturn refuses each address before it sends anything there.
func TestCoturnRefusesEveryAddressThatIsNotPublic(t *testing.T) {
	t.Parallel()
	internet := newLAN(t, 2)
	startCoturn(t, internet[1], internet[0])
	relayTo := func(peer string) string {
		output, _ := internet[0].command("timeout", "3", "stdbuf", "-oL", "turnutils_uclient", "-v", "-c", "-n", "1", "-W", turnSecret, "-e", peer, turnAddress).CombinedOutput()
		return string(output)
	}
	for _, peer := range strings.Fields("127.0.0.1 10.78.0.1 100.64.0.1 192.168.9.1") {
		if output := relayTo(peer); !strings.Contains(output, "Forbidden IP") {
			t.Errorf("%s: %s", peer, output)
		}
	}
	if output := relayTo(turnAddress); strings.Contains(output, "Forbidden IP") || !strings.Contains(output, "success") {
		t.Errorf("its own public address: %s", output)
	}
}
