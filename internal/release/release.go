// Package release names this release of Wilco.
package release

// Version is shown by the program, and is in its packages. The changelog's first entry must have it.
const Version = "0.3.0"
