package game

import (
	"context"
	"strconv"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A Page is part of a list.
type Page[T any] struct {
	Items      []T
	NextCursor string // empty on the last page
}

// ErrCursor refuses a cursor that no page gave.
var ErrCursor = refusal.Parameter("cursor", "This is not a cursor of this list. Pass nextCursor as it came, or leave cursor out.")

// Paginate makes a page from up to limit+1 items. The extra one only shows
// that there is a next page.
func Paginate[T any](items []T, limit int, cursor func(last T) string) Page[T] {
	if len(items) <= limit {
		return Page[T]{Items: items}
	}
	return Page[T]{Items: items[:limit], NextCursor: cursor(items[limit-1])}
}

// History lists the moves that stand, from the first.
func (s *Service) History(ctx context.Context, id ID, cursor string, limit int) (Page[Move], error) {
	after := 0
	if cursor != "" {
		var err error
		if after, err = strconv.Atoi(cursor); err != nil || after < 0 || after > MaxMovesPerGame {
			return Page[Move]{}, ErrCursor
		}
	}
	moves, err := s.store.StandingMoves(ctx, id, after, limit+1)
	if err == nil && len(moves) == 0 {
		_, err = s.Get(ctx, id) // no moves, or no game?
	}
	return Paginate(moves, limit, func(last Move) string { return strconv.Itoa(last.Number) }), err
}
