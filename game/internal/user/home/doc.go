// Package home keeps the user's small files: in $WILCO_HOME, or else in the
// user's configuration folder; in a browser, in the page's local storage.
package home

// MaxSize is the most bytes that Read returns.
const MaxSize = 8 << 20
