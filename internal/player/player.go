// Package player is everything about the people who own games: their tokens,
// their lists and statistics, and how they did against each other.
package player

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// A Service looks after players. It keeps nothing in memory.
type Service struct {
	store Store
	games *game.Service
	now   func() time.Time
}

// NewService returns a service for the players of games.
func NewService(store Store, games *game.Service, now func() time.Time) *Service {
	return &Service{store: store, games: games, now: now}
}

// Create returns a new player and their first token.
func (s *Service) Create(ctx context.Context) (id game.ID, secret string, err error) {
	id, secret = game.NewID(rand.Read), newSecret()
	return id, secret, s.store.CreatePlayer(ctx, id, HashToken(secret))
}

// Delete removes a player and all that is theirs.
func (s *Service) Delete(ctx context.Context, player game.ID) error {
	return s.store.DeletePlayer(ctx, player)
}
