package player

import (
	"context"
	"maps"
	"slices"

	"github.com/puzzled/puzzled/internal/game"
)

// A Standing says how everyone did on one game's puzzle.
type Standing struct {
	Players    int      `json:"players"`
	Winners    int      `json:"winners"`
	Histogram  []Bar    `json:"histogram"`
	BetterThan *float64 `json:"betterThan,omitempty"`
	YourBest   *int     `json:"yourBest,omitempty"`
}

// A Bar is the players who won in one number of moves.
type Bar struct {
	Moves   int `json:"moves"`
	Players int `json:"players"`
}

// Counts holds how many of a puzzle's entries have each value of Entry.Moves.
type Counts map[int]int

// Standing compares a game with everyone's. The others are as they were last
// tallied, but the game's owner is counted as they stand.
func (s *Service) Standing(ctx context.Context, id game.ID) (Standing, error) {
	g, err := s.games.Get(ctx, id)
	if err != nil {
		return Standing{}, err
	}
	entry, err := s.enter(&g.Record)
	if err != nil {
		return Standing{}, err
	}
	// These are read first, so that a game tallied meanwhile is seen twice rather than never.
	var latest []game.Record
	if !g.Owner.IsZero() {
		if latest, err = s.store.Untallied(ctx, g.Owner); err != nil {
			return Standing{}, err
		}
		latest = append(latest, g.Record)
	}
	counts, first, err := s.store.Counts(ctx, entry.Puzzle, g.Owner)
	if err != nil {
		return Standing{}, err
	}
	if first != nil {
		counts[first.Moves]--
	}

	standing := Standing{Histogram: []Bar{}}
	if g.FirstWin != nil {
		standing.BetterThan = new(counts.shareBeatenBy(g.FirstWin.Moves))
	}
	if !g.Owner.IsZero() {
		if standing.YourBest, err = s.store.BestUnassisted(ctx, entry.Puzzle, g.Owner); err != nil {
			return Standing{}, err
		}
	}
	for _, r := range latest {
		if e, err := s.enter(&r); err == nil && e.Puzzle == entry.Puzzle {
			if e.Replaces(first) {
				first = &e
			}
			standing.YourBest = least(standing.YourBest, r.BestUnassisted)
		}
	}
	if first != nil {
		counts[first.Moves]++
	}
	standing.add(counts)
	return standing, nil
}

func (s *Standing) add(counts Counts) {
	for _, moves := range slices.Sorted(maps.Keys(counts)) {
		if moves == Unrecorded || counts[moves] == 0 {
			continue
		}
		if s.Players += counts[moves]; moves != NoWin {
			s.Winners += counts[moves]
			s.Histogram = append(s.Histogram, Bar{Moves: moves, Players: counts[moves]})
		}
	}
}

// shareBeatenBy is the share of players who took more moves, or are not winners.
// It is 0 if there are none at all.
func (c Counts) shareBeatenBy(win int) float64 {
	all, beaten := 0, 0
	for moves, players := range c {
		if moves != Unrecorded {
			all += players
		}
		if moves == NoWin || moves > win {
			beaten += players
		}
	}
	return float64(beaten) / float64(max(all, 1))
}

func least(a, b *int) *int {
	if a == nil || b != nil && *b < *a {
		return b
	}
	return a
}
