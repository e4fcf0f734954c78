package canvas

import (
	"strings"
	"testing"
)

func TestLinesBreakByEachScriptsRules(t *testing.T) {
	// In each case the bar is the edge of the room, and the slash is where the line ends.
	for _, marked := range []string{
		"take the/ fl|ag", "take the/| flag", "占领这/|面旗帜", "占领旗/帜|。然后", "占领/（|磨坊）", "按/Rea|dy键", "按Ready/|键",
		"Иди/ в |укрытие", "Это/ флаг |— твой", "/unbrok|en",
	} {
		text := strings.NewReplacer("|", "", "/", "").Replace(marked)
		limit, want := strings.Index(strings.ReplaceAll(marked, "/", ""), "|"), strings.Index(strings.ReplaceAll(marked, "|", ""), "/")
		if got := lastBreak(text, limit); got != want {
			t.Errorf("%q breaks after %q", marked, text[:got])
		}
	}
}
