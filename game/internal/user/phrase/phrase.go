// Package phrase is a message that has not been put into any language yet: a key
// of the catalogue, and named arguments. Package words puts it into the reader's.
package phrase

import (
	"fmt"
	"net/url"
	"strings"
)

// A Phrase is a key, followed by its arguments as in a URL's query: "queue.place?place=3".
// It is a string so that it can be compared, stored and sent as it is.
type Phrase string

// Count is the name of the argument that chooses among a message's plural forms.
const Count = "count"

// New returns the phrase for a key. Its arguments come in pairs, as those of log/slog
// do: a name, and then a string or a number. A float64 is shown with one decimal.
func New(key string, arguments ...any) Phrase {
	separator := "?"
	for i := 0; i+1 < len(arguments); i += 2 {
		value := fmt.Sprint(arguments[i+1])
		if number, ok := arguments[i+1].(float64); ok {
			value = fmt.Sprintf("%.1f", number)
		}
		key += separator + fmt.Sprint(arguments[i]) + "=" + url.QueryEscape(value)
		separator = "&"
	}
	return Phrase(key)
}

// Key returns the key of the phrase's message.
func (p Phrase) Key() string {
	key, _, _ := strings.Cut(string(p), "?")
	return key
}

// Arguments returns the phrase's arguments. Any that are malformed are left out.
func (p Phrase) Arguments() url.Values {
	_, query, _ := strings.Cut(string(p), "?")
	arguments, _ := url.ParseQuery(query)
	return arguments
}
