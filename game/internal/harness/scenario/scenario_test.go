package scenario

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestAnErrorNamesItsLineAndCommentsAreSkipped(t *testing.T) {
	err := Read("# a\n\n  one two # three\n", func(words []string) error { return errors.New(strings.Join(words, "+")) })
	if err == nil || err.Error() != "line 3: one+two" {
		t.Errorf("got %v", err)
	}
}

func TestEachRelationHoldsOnlyOnItsOwnSide(t *testing.T) {
	for want, relation := range []string{">", "=", "<"} {
		for other := range 3 {
			if Holds(1, relation, other) != (other == want) {
				t.Errorf("1 %s %d", relation, other)
			}
		}
		if Holds(math.NaN(), relation, 1) {
			t.Errorf("NaN %s 1", relation)
		}
	}
}

type panicky struct{}

func (panicky) Run() error { panic("lost") }

func TestAPanicIsAFailure(t *testing.T) {
	err := Try("", func(string) (panicky, error) { return panicky{}, nil })
	if err == nil || !strings.HasPrefix(err.Error(), "panic: lost") {
		t.Errorf("got %v", err)
	}
}
