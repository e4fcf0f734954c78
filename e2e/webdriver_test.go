//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// An object is JSON for a browser's driver.
type object = map[string]any

// A driverCommand has one name in Firefox's Marionette, and another in WebDriver's HTTP.
type driverCommand struct{ marionette, path string }

var (
	navigate = driverCommand{"WebDriver:Navigate", "url"}
	execute  = driverCommand{"WebDriver:ExecuteScript", "execute/sync"}
	perform  = driverCommand{"WebDriver:PerformActions", "actions"}
	resize   = driverCommand{"WebDriver:SetWindowRect", "window/rect"}
)

// A driver gives a browser a command, and returns the value that it answers.
type driver func(driverCommand, object) (json.RawMessage, error)

// dial connects to a port of the machine's own loopback.
func (m *machine) dial(port string) (conn net.Conn, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread() // It is never unlocked, so the thread ends with the goroutine.
		var namespace *os.File
		if namespace, err = os.Open("/run/netns/" + m.namespace); err != nil {
			return
		}
		defer namespace.Close()
		if err = unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET); err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+port)
		}
	}()
	<-done
	return conn, err
}

// startDriver runs a program on a screen of its own, and connects to the port that it opens.
func startDriver(t *testing.T, m *machine, port string, cmd *exec.Cmd) (conn net.Conn) {
	t.Helper()
	cmd.Env = append(cmd.Env, "DISPLAY="+newDisplay(t, 800, 600), "HOME="+m.home)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	p := start(t, cmd)
	t.Cleanup(func() { _ = syscall.Kill(-p.Process.Pid, syscall.SIGKILL) }) // A browser is many processes.
	eventually(t, slow, "the browser's driver", func() bool {
		conn, _ = m.dial(port)
		return conn != nil
	})
	t.Cleanup(func() { conn.Close() })
	return conn
}

func startFirefox(t *testing.T, m *machine) driver {
	t.Helper()
	conn := startDriver(t, m, "2828", m.command("firefox-esr", "--marionette", "--no-remote", "--profile", m.home))
	in := bufio.NewReader(conn)
	read := func() (message []byte, err error) {
		var length int
		if _, err = fmt.Fscanf(in, "%d:", &length); err == nil {
			message = make([]byte, length)
			_, err = io.ReadFull(in, message)
		}
		return message, err
	}
	call := func(command driverCommand, arguments object) (json.RawMessage, error) {
		request, _ := json.Marshal([]any{0, 1, command.marionette, arguments})
		_ = conn.SetDeadline(time.Now().Add(slow))
		fmt.Fprintf(conn, "%d:%s", len(request), request)
		message, err := read()
		var problem object
		var result struct{ Value json.RawMessage }
		if err == nil {
			err = json.Unmarshal(message, &[]any{new(int), new(int), &problem, &result})
		}
		if problem != nil {
			err = fmt.Errorf("%s: %v", command.marionette, problem["message"])
		}
		return result.Value, err
	}
	_ = conn.SetDeadline(time.Now().Add(slow))
	if _, err := read(); err != nil { // This is its greeting.
		t.Fatal(err)
	}
	if _, err := call(driverCommand{marionette: "WebDriver:NewSession"}, object{}); err != nil {
		t.Fatal(err)
	}
	return call
}

func startWebKit(t *testing.T, m *machine) driver {
	t.Helper()
	const port = "4444"
	startDriver(t, m, port, m.command("WebKitWebDriver", "--port="+port))
	client := http.Client{Timeout: slow, Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext:       func(context.Context, string, string) (net.Conn, error) { return m.dial(port) },
	}}
	post := func(path string, arguments object) (json.RawMessage, error) {
		request, _ := json.Marshal(arguments)
		response, err := client.Post("http://127.0.0.1:"+port+path, "application/json", bytes.NewReader(request))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err = json.NewDecoder(response.Body).Decode(&result); err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", path, result.Value)
		}
		return result.Value, err
	}
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(programs) == 0 {
		t.Fatal("there is no MiniBrowser; install webkit2gtk-driver")
	}
	options := object{"binary": programs[0], "args": []string{"--automation"}}
	value, err := post("/session", object{"capabilities": object{"alwaysMatch": object{"webkitgtk:browserOptions": options}}})
	var session struct{ SessionID string }
	if err != nil || json.Unmarshal(value, &session) != nil {
		t.Fatalf("WebKit answers %s: %v", value, err)
	}
	return func(command driverCommand, arguments object) (json.RawMessage, error) {
		return post("/session/"+session.SessionID+"/"+command.path, arguments)
	}
}
