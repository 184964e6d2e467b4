package server

import (
	"maps"
	"slices"
	"testing"

	"github.com/puzzled/puzzled/internal/server/contract"
	"github.com/puzzled/puzzled/internal/testkit"
)

// A misspelt name would silently get the default.
func TestEveryOperationThatIsNamedIsInTheContract(t *testing.T) {
	names := slices.Concat(slices.Collect(maps.Keys(costs)), slices.Collect(maps.Keys(solvingCosts)), checkedAsTheyWrite)
	for _, op := range contract.Operations(testkit.Must(contract.Load())(t)) {
		names = slices.DeleteFunc(names, func(name string) bool { return name == op.ID })
	}
	testkit.Same(t, "the names that are no operation", names, []string{pageFiles})
}
