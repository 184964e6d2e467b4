package player

import (
	"context"
	"maps"
	"slices"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player/record"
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

// Standing compares a game with everyone's. The others are as they were last
// tallied, but the game's owner is counted as they stand.
func (s *Service) Standing(ctx context.Context, id game.ID) (Standing, error) {
	g, err := s.games.Get(ctx, id)
	for err == nil {
		var standing Standing
		owner := g.Owner
		if standing, err = s.standingOf(ctx, g); err != nil || owner.IsZero() {
			return standing, err
		}
		// A merge may have given the game to another player between the reads.
		if g, err = s.games.Get(ctx, id); err == nil && g.Owner == owner {
			return standing, nil
		}
	}
	return Standing{}, err
}

func (s *Service) standingOf(ctx context.Context, g *game.Game) (Standing, error) {
	entry, err := s.entryOf(&g.Record)
	if err != nil {
		return Standing{}, err
	}
	standing := Standing{Histogram: []Bar{}}
	var latest []game.Record
	if !g.Owner.IsZero() {
		// These are read first, so that a game tallied meanwhile is seen twice rather than never.
		if latest, err = s.store.Untallied(ctx, g.Owner); err != nil {
			return Standing{}, err
		}
		latest = append(latest, g.Record)
		if standing.YourBest, err = s.store.BestUnassisted(ctx, entry.Puzzle, g.Owner); err != nil {
			return Standing{}, err
		}
	}
	counts, own, err := s.store.Counts(ctx, entry.Puzzle, g.Owner)
	if err != nil {
		return Standing{}, err
	}
	for _, r := range latest {
		if e, err := s.entryOf(&r); err == nil && e.Puzzle == entry.Puzzle {
			own = counts.Enter(own, &e)
			standing.YourBest = record.Least(standing.YourBest, r.BestUnassisted)
		}
	}
	standing.add(counts)
	if g.FirstWin != nil {
		if own != nil {
			counts[own.Moves]-- // which leaves the other players
		}
		standing.BetterThan = new(counts.shareBeatenBy(g.FirstWin.Moves))
	}
	return standing, nil
}

func (s *Standing) add(counts Counts) {
	for _, moves := range slices.Sorted(maps.Keys(counts)) {
		if moves == Unrecorded || counts[moves] == 0 {
			continue
		}
		s.Players += counts[moves]
		if moves != NoWin {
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
