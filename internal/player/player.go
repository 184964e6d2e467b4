// Package player is everything about the people who own games: their tokens,
// their lists and statistics, and how they did against each other.
package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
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

// Create returns a new player and their token.
func (s *Service) Create(ctx context.Context) (id game.ID, token string, err error) {
	id, token = game.NewID(rand.Read), newSecret()
	return id, token, s.store.CreatePlayer(ctx, id, HashToken(token))
}

// Authenticate returns the player who has the token with this hash.
func (s *Service) Authenticate(ctx context.Context, tokenHash []byte) (game.ID, error) {
	return s.store.Player(ctx, tokenHash)
}

// Delete removes a player and all that is theirs.
func (s *Service) Delete(ctx context.Context, player game.ID) error {
	return s.store.DeletePlayer(ctx, player)
}

func newSecret() string { return "pz_" + rand.Text() }

// HashToken returns what is stored of a token. With 128 random bits behind it, a
// plain hash cannot be reversed.
func HashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
