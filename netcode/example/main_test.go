package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestItShowsOneRollbackAndOneResult(t *testing.T) {
	var out strings.Builder
	if err := play(&out); err != nil {
		t.Fatal(err)
	}
	results := regexp.MustCompile(`finished at .*`).FindAllString(out.String(), -1)
	if strings.Count(out.String(), "left: at frame") != 2 || strings.Count(out.String(), "rolls back") != 1 || len(results) != 2 || results[0] != results[1] {
		t.Error(out.String())
	}
}
