package engine

import (
	"context"
	"errors"

	"github.com/puzzled/puzzled/internal/game"
)

// A memoryStore is the game.Store of an engine, and holds one game. It keeps no
// receipts, since no call is repeated, and no best line, which is the server's to show.
type memoryStore struct {
	record game.Record
	line   []game.Move
	played []game.Move // by the latest write
	plan   *game.Plan
}

func (s *memoryStore) CreateGame(_ context.Context, u *game.Update) error {
	*s = memoryStore{record: *u.Record}
	return nil
}

func (s *memoryStore) Game(_ context.Context, id game.ID, _ []byte) (game.Record, *game.Receipt, error) {
	if id.IsZero() || id != s.record.ID {
		return game.Record{}, nil, game.ErrNoGame
	}
	return s.record, nil, nil
}

func (s *memoryStore) SaveGame(_ context.Context, u *game.Update) error {
	if u.Revision != s.record.Revision {
		return game.ErrStale
	}
	s.record, s.played = *u.Record, u.Moves
	if len(u.Moves) > 0 {
		s.line = append(s.line[:u.MoveCount-len(u.Moves)], u.Moves...)
	}
	if u.Plan != nil {
		s.plan = u.Plan
	}
	return nil
}

func (*memoryStore) Confirm(context.Context, game.ID, int64) error { return nil }

func (s *memoryStore) Line(_ context.Context, _ game.ID, revision int64, first, last int) ([]game.Move, error) {
	if revision != s.record.Revision {
		return nil, game.ErrStale
	}
	return s.line[first-1 : last], nil
}

func (s *memoryStore) Plan(context.Context, game.ID) (*game.Plan, error) { return s.plan, nil }

// No call of the engine needs these.

func (*memoryStore) DeleteGame(context.Context, game.ID, int64) error { return errors.ErrUnsupported }

func (*memoryStore) Deletion(context.Context, game.ID) (*game.Deletion, error) {
	return nil, errors.ErrUnsupported
}

func (*memoryStore) BestLine(context.Context, game.ID) (string, error) {
	return "", errors.ErrUnsupported
}
