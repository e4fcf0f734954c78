// Package e2e tests the built program from outside, with real processes,
// windows and networks. The tests have the build tag e2e; `make e2e` runs them.
// They need Linux, root, iproute2, Xvfb and xdotool.
package e2e
