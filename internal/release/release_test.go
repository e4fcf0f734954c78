package release

import (
	"os"
	"regexp"
	"testing"
)

func TestTheChangelogBeginsWithThisVersion(t *testing.T) {
	changelog, err := os.ReadFile("../../CHANGELOG.md")
	if err != nil {
		t.Fatal(err)
	}
	if first := regexp.MustCompile(`(?m)^## ([\d.]*)`).FindSubmatch(changelog); string(first[1]) != Version {
		t.Errorf("the changelog begins with %q", first[0])
	}
}
