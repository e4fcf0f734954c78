//go:build e2e

package e2e

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

// A natRule is what a router does with UDP on its way out.
type natRule string

const (
	keepsPorts natRule = "masquerade"
	movesPorts natRule = "masquerade to :40000" // movesPorts is for a machine with one socket.
	// scattersPorts picks a new port for each destination.
	scattersPorts natRule = "masquerade fully-random"
	blocksUDP     natRule = "drop"
)

// behindNAT returns a new machine that reaches the LAN only through a router, which lets in nothing but replies.
func behindNAT(t *testing.T, router *machine, udp natRule) *machine {
	t.Helper()
	return guestWiFi(t, router, udp, 1)[0]
}

// guestWiFi returns machines behind one such router. They cannot reach each other.
func guestWiFi(t *testing.T, router *machine, udp natRule, count int) (machines []*machine) {
	t.Helper()
	router.shell(t, "ip link add inside up type bridge", "ip address add 192.168.9.1/24 dev inside", "echo 1 > /proc/sys/net/ipv4/ip_forward",
		`nft 'add table ip router;
			add chain ip router leave { type nat hook postrouting priority 100; };
			add rule ip router leave oifname eth0 meta l4proto udp `+string(udp)+`;
			add rule ip router leave oifname eth0 masquerade;
			add chain ip router through { type filter hook forward priority 0; };
			add rule ip router through oifname != eth0 ct state != established drop;
			add chain ip router own { type filter hook input priority 0; policy drop; }'`)
	for i := range count {
		m := &machine{namespace: fmt.Sprint(router.namespace, "-inside", i), address: fmt.Sprint("192.168.9.", 2+i), home: t.TempDir()}
		run(t, exec.Command("ip", "netns", "add", m.namespace))
		t.Cleanup(func() { run(t, exec.Command("ip", "netns", "delete", m.namespace)) })
		router.shell(t, fmt.Sprintf("ip link add port%d up master inside type veth peer name eth0 netns %s", i, m.namespace),
			fmt.Sprintf("bridge link set dev port%d isolated on", i))
		m.shell(t, "ip link set lo up", "ip link set eth0 addrgenmode none", "ip link set eth0 up",
			"ip address add "+m.address+"/24 dev eth0", "ip route add default via 192.168.9.1")
		machines = append(machines, m)
	}
	return machines
}

func (m *machine) shell(t *testing.T, lines ...string) {
	t.Helper()
	run(t, m.command("sh", "-ec", strings.Join(lines, "\n")))
}
