package player

import (
	"context"
	"slices"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// An Outcome is what statistics need of a game in which a move was made.
type Outcome struct {
	Kind     string
	Daily    *time.Time
	WonAt    *time.Time
	Assisted bool
}

// Statistics are a player's record at one puzzle.
type Statistics struct {
	Kind               string `json:"kind"`
	Played             int    `json:"played"`
	Won                int    `json:"won"`
	WonUnassisted      int    `json:"wonUnassisted"`
	DailyStreak        int    `json:"dailyStreak"`
	LongestDailyStreak int    `json:"longestDailyStreak"`
	OnTimeStreak       int    `json:"onTimeStreak"`
	WinStreak          int    `json:"winStreak"`
	LongestWinStreak   int    `json:"longestWinStreak"`
}

// Statistics returns a player's record at every puzzle. They are counted from
// the games each time, so there is no counter for a retry or a race to inflate.
func (s *Service) Statistics(ctx context.Context, player game.ID) ([]Statistics, error) {
	kinds := s.games.Kinds()
	counters := make([]counter, len(kinds))
	err := s.store.EachPlayed(ctx, player, func(o Outcome) {
		if i := slices.Index(kinds, o.Kind); i >= 0 {
			counters[i].add(o)
		}
	})
	all := make([]Statistics, len(kinds))
	for i, c := range counters {
		c.Kind = kinds[i]
		c.DailyStreak, c.LongestDailyStreak = streaks(c.daysWon, s.now())
		c.OnTimeStreak, _ = streaks(c.daysWonOnTime, s.now())
		all[i] = c.Statistics
	}
	return all, err
}

// A counter adds up the games of one kind, oldest first.
type counter struct {
	Statistics
	winsInARow             int // up to the latest game
	daysWon, daysWonOnTime []time.Time
}

func (c *counter) add(o Outcome) {
	c.Played++
	if o.WonAt == nil {
		// This game may yet be won, so it ends the streak only once a later one is played.
		c.WinStreak, c.winsInARow = c.winsInARow, 0
		return
	}
	c.Won++
	if !o.Assisted {
		c.WonUnassisted++
	}
	c.winsInARow++
	c.WinStreak, c.LongestWinStreak = c.winsInARow, max(c.LongestWinStreak, c.winsInARow)
	if day := o.Daily; day != nil {
		c.daysWon = append(c.daysWon, *day)
		if !o.WonAt.Before(day.Add(firstBegins)) && o.WonAt.Before(day.Add(lastEnds)) {
			c.daysWonOnTime = append(c.daysWonOnTime, *day)
		}
	}
}

// When a date begins and ends anywhere, counted from its midnight in UTC. The
// time zones run from UTC+14 to UTC−12.
const (
	firstBegins = -14 * time.Hour
	lastEnds    = (24 + 12) * time.Hour
)

// streaks measures runs of consecutive days, which it sorts. A run is current
// until the day after its last has ended everywhere, for that day's puzzle may
// still be won on time.
func streaks(days []time.Time, now time.Time) (current, longest int) {
	slices.SortFunc(days, time.Time.Compare)
	days = slices.CompactFunc(days, time.Time.Equal)
	run := 0
	for i, day := range days {
		if i == 0 || !days[i-1].AddDate(0, 0, 1).Equal(day) {
			run = 0
		}
		run++
		longest = max(longest, run)
		if now.Before(day.AddDate(0, 0, 1).Add(lastEnds)) {
			current = max(current, run)
		}
	}
	return current, longest
}
