package player

import (
	"testing"
	"time"
)

func TestStreaks(t *testing.T) {
	today := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		days             []int // from today
		current, longest int
	}{
		{nil, 0, 0},
		{[]int{-3, -2}, 0, 2},
		{[]int{-2, -1}, 2, 2},
		{[]int{-1, 0, 1}, 3, 3},
		{[]int{-9, -8, -7, 0}, 1, 3},
		{[]int{-2, -1, 1}, 2, 2}, // tomorrow's does not end a streak that today's can still join
	} {
		var days []time.Time
		for _, d := range c.days {
			days = append(days, today.AddDate(0, 0, d))
		}
		if current, longest := streaks(days, today); current != c.current || longest != c.longest {
			t.Errorf("%v: got %d and %d, want %d and %d", c.days, current, longest, c.current, c.longest)
		}
	}
}
