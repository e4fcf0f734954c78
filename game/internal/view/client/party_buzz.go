//go:build !js

package client

// A desktop has nothing to buzz with.
func buzz() {}
