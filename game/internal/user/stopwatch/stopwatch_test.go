package stopwatch

import (
	"testing"
	"time"
)

func TestACounterThatHasRunForAYearStillReadsToItsLastStep(t *testing.T) {
	const perSecond, year = 10_000_000, 365 * 24 * time.Hour
	if got := duration(int64(year.Seconds())*perSecond+3, perSecond); got != year+300*time.Nanosecond {
		t.Errorf("it reads %v", got)
	}
}
