package typed

import (
	"strings"
	"testing"
)

// Each reader sorts the spacers several times, and does so again for each variant that a refusal may name.
func TestALongRunOfSpacersIsCutShort(t *testing.T) {
	run := strings.Repeat("-\n\n---\n", 10_000)
	spacers := Split("KS\n" + run + "QH\n" + run).spacers
	if want := 2 * 3 * mostAlike; len(spacers) != want {
		t.Errorf("two runs of three kinds left %d spacers, want %d", len(spacers), want)
	}
}
