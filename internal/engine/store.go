package engine

import (
	"context"
	"errors"

	"github.com/puzzled/puzzled/internal/game"
)

// A memoryStore is the game.Store of an engine. It keeps no receipts, since no
// call is repeated, and no best line, which is the server's to show.
type memoryStore struct {
	games    map[game.ID]*heldGame
	revision int64 // the latest that any game was given
}

type heldGame struct {
	record game.Record
	line   []game.Move
	played []game.Move // by the latest write
	plan   *game.Plan
}

func newMemoryStore() *memoryStore { return &memoryStore{games: map[game.ID]*heldGame{}} }

// put holds a game under a new revision, in place of any with its id.
func (s *memoryStore) put(g *heldGame) {
	s.revision++
	g.record.Revision = s.revision
	s.games[g.record.ID] = g
}

// at returns a game that is still at a revision.
func (s *memoryStore) at(id game.ID, revision int64) (*heldGame, error) {
	if g := s.games[id]; g != nil && g.record.Revision == revision {
		return g, nil
	}
	return nil, game.ErrStale
}

func (s *memoryStore) CreateGame(_ context.Context, u *game.Update) error {
	s.put(&heldGame{record: *u.Record})
	u.Revision = s.revision
	return nil
}

func (s *memoryStore) Game(_ context.Context, id game.ID, _ []byte) (game.Record, *game.Receipt, error) {
	if g := s.games[id]; g != nil {
		return g.record, nil, nil
	}
	return game.Record{}, nil, game.ErrNoGame
}

func (s *memoryStore) SaveGame(_ context.Context, u *game.Update) error {
	g, err := s.at(u.ID, u.Revision)
	if err != nil {
		return err
	}
	g.record, g.played = *u.Record, u.Moves
	if len(u.Moves) > 0 {
		g.line = append(g.line[:u.MoveCount-len(u.Moves)], u.Moves...)
	}
	if u.Plan != nil {
		g.plan = u.Plan
	}
	s.put(g)
	u.Revision = s.revision
	return nil
}

func (*memoryStore) Confirm(context.Context, game.ID, int64) error { return nil }

func (s *memoryStore) DeleteGame(_ context.Context, id game.ID, _ int64) error {
	delete(s.games, id)
	return nil
}

func (s *memoryStore) Line(_ context.Context, id game.ID, revision int64, first, last int) ([]game.Move, error) {
	g, err := s.at(id, revision)
	if err != nil {
		return nil, err
	}
	return g.line[first-1 : last], nil
}

func (*memoryStore) StandingMoves(context.Context, game.ID, int, int) ([]game.Move, error) {
	return nil, errors.ErrUnsupported
}

func (*memoryStore) BestLine(context.Context, game.ID) (string, error) {
	return "", errors.ErrUnsupported
}

func (s *memoryStore) Plan(_ context.Context, id game.ID) (*game.Plan, error) {
	if g := s.games[id]; g != nil {
		return g.plan, nil
	}
	return nil, nil
}
