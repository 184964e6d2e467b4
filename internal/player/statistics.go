package player

import (
	"context"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// Statistics are a player's record at one puzzle.
type Statistics struct {
	Kind               string
	Played             int
	Won                int
	WonUnassisted      int
	DailyStreak        int
	LongestDailyStreak int
}

// Statistics returns a player's record at every puzzle. They are counted from
// the games each time, so there is no counter for a retry or a race to inflate.
func (s *Service) Statistics(ctx context.Context, player game.ID) ([]Statistics, error) {
	tallies, err := s.store.Tallies(ctx, player)
	if err != nil {
		return nil, err
	}
	all := make([]Statistics, len(s.games.Kinds()))
	for i, kind := range s.games.Kinds() {
		stats := Statistics{Kind: kind}
		var daysWon []time.Time
		for _, t := range tallies {
			if t.Kind != stats.Kind {
				continue
			}
			stats.Played += t.Played
			stats.Won += t.Won
			stats.WonUnassisted += t.WonUnassisted
			if t.Daily != nil && t.Won > 0 {
				daysWon = append(daysWon, *t.Daily)
			}
		}
		stats.DailyStreak, stats.LongestDailyStreak = streaks(daysWon, s.now().UTC().Truncate(24*time.Hour))
		all[i] = stats
	}
	return all, nil
}

// streaks measures runs of consecutive days among days, which are distinct and
// in order. A run is current if it reaches yesterday, for today's puzzle may
// still be won.
func streaks(days []time.Time, today time.Time) (current, longest int) {
	run := 0
	for i, day := range days {
		if i == 0 || !days[i-1].AddDate(0, 0, 1).Equal(day) {
			run = 0
		}
		run++
		longest = max(longest, run)
		if !day.Before(today.AddDate(0, 0, -1)) {
			current = max(current, run)
		}
	}
	return current, longest
}
