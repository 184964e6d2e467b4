// Package player is everything about the people who own games: their tokens and
// sign-ins, their lists and statistics, and how they did against each other.
package player

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player/record"
)

// A Service looks after players. It keeps nothing in memory.
type Service struct {
	// StreakGrace is how long after its day a daily's win may arrive, and still be on time.
	StreakGrace time.Duration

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
	return id, secret, s.store.CreatePlayer(ctx, id, HashToken(secret), nil)
}

// Delete removes a player and all that is theirs.
func (s *Service) Delete(ctx context.Context, player game.ID) error {
	return s.store.DeletePlayer(ctx, player)
}

// A Profile is who a player is, and their record at every kind of puzzle.
type Profile struct {
	ID            string              `json:"id"`
	SignIn        *SignIn             `json:"signIn,omitempty"`
	Kinds         []record.Statistics `json:"kinds"`
	StreakGraceMs int64               `json:"streakGraceMs,omitempty"`
}

// Profile describes a player. The statistics are counted from the games each
// time, so there is no counter for a retry or a race to inflate.
func (s *Service) Profile(ctx context.Context, player game.ID) (Profile, error) {
	counter := record.NewCounter(s.games.Puzzles(), s.StreakGrace)
	if err := s.store.EachPlayed(ctx, player, counter.Add); err != nil {
		return Profile{}, err
	}
	signIn, err := s.store.SignInOf(ctx, player) // comes last, so that it also does the work of checkExists
	if err != nil {
		return Profile{}, err
	}
	return Profile{ID: player.String(), SignIn: signIn, Kinds: counter.Statistics(s.now()), StreakGraceMs: s.StreakGrace.Milliseconds()}, nil
}

// checkExists follows a read of a player's games. If the player was merged or deleted meanwhile, the
// read may have missed games, and this returns game.ErrNoPlayer. The caller can then ask who has the token now.
func (s *Service) checkExists(ctx context.Context, player game.ID) error {
	_, err := s.store.SignInOf(ctx, player)
	return err
}
