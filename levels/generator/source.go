package generator

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

const (
	sourceWord = "random"
	// largestPicked keeps a number that is picked at random short enough to remember.
	largestPicked = 99_999
)

// PickSeed returns a number at random.
func PickSeed() uint32 { return 1 + rand.Uint32N(largestPicked) }

// Source returns the name by which a seed's map is asked for, such as "random:42".
func Source(seed uint32) string { return fmt.Sprint(sourceWord, ":", seed) }

// ParseSource reads the name of a map. If that is "random:SEED" it returns the seed, and
// if it is "random" alone it picks one. Any other name is not that of a generated map.
func ParseSource(name string) (seed uint32, generated bool, err error) {
	word, number, hasNumber := strings.Cut(name, ":")
	if !strings.EqualFold(strings.TrimSpace(word), sourceWord) {
		return 0, false, nil
	}
	if !hasNumber {
		return PickSeed(), true, nil
	}
	read, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32)
	if err != nil {
		return 0, true, fmt.Errorf("%.40q is no map: after the colon give a whole number from 0 to %d, as in %s", name, uint32(math.MaxUint32), Source(largestPicked))
	}
	return uint32(read), true, nil
}
