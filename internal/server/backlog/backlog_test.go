package backlog_test

import (
	"net/netip"
	"testing"

	"github.com/puzzled/puzzled/internal/server/backlog"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestOverflowCutsOffTheOldestOfWhoeverHoldsTheMost(t *testing.T) {
	b := backlog.New(10)
	var cut []string
	add := func(name string, size int) (done func()) {
		return b.Add(netip.AddrFrom4([4]byte{192, 0, 2, name[0]}), size, func() { cut = append(cut, name) })
	}
	add("a1", 3)
	doneB1 := add("b1", 2)
	add("b2", 2)
	add("b3", 3)()
	add("b4", 3)
	testkit.Same(t, "cut off while there is room", cut, nil)
	add("c1", 3)
	testkit.Same(t, "cut off", cut, []string{"b1", "b2"})
	doneB1() // makes no more room
	add("d1", 2)
	testkit.Same(t, "cut off among equals", cut, []string{"b1", "b2", "a1"})
}
