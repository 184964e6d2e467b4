package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
)

// MaxTokens is how many tokens a player may have: one for each device, with room to spare.
// A merge may bring them more, since every device must keep its token.
const MaxTokens = 20

// A Token lets one device act as a player. Its secret is shown once, and never stored.
type Token struct {
	ID        game.ID
	Hash      []byte
	CreatedAt time.Time
}

func newSecret() string { return "pz_" + rand.Text() }

// HashToken returns what is stored of a token's secret. With 128 random bits
// behind it, a plain hash cannot be reversed.
func HashToken(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Authenticate returns the player who has the token with this hash.
func (s *Service) Authenticate(ctx context.Context, tokenHash []byte) (game.ID, error) {
	return s.store.Player(ctx, tokenHash)
}

// Tokens lists a player's tokens, oldest first.
func (s *Service) Tokens(ctx context.Context, player game.ID) ([]Token, error) {
	tokens, err := s.store.Tokens(ctx, player)
	if err == nil && len(tokens) == 0 { // the player has just been merged or deleted
		return nil, game.ErrNoPlayer
	}
	return withoutSignIn(tokens), err
}

func withoutSignIn(tokens []Token) []Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return isSignIn(t.Hash) })
}

// AddToken gives a player a further token.
func (s *Service) AddToken(ctx context.Context, player game.ID) (id game.ID, secret string, err error) {
	id, secret = game.NewID(rand.Read), newSecret()
	return id, secret, s.store.AddToken(ctx, player, Token{ID: id, Hash: HashToken(secret), CreatedAt: s.now()}, func(has []Token) error {
		if count := len(withoutSignIn(has)); count >= MaxTokens {
			return refusal.New(refusal.TokenLimit, "A player may have %d tokens, and you have %d. Revoke %d first.",
				MaxTokens, count, count-MaxTokens+1).With(refusal.Params{"max": MaxTokens})
		}
		return nil
	})
}

// RevokeToken ends one of a player's tokens, unless it is their last and they have no sign-in.
func (s *Service) RevokeToken(ctx context.Context, player, id game.ID) error {
	return s.store.RemoveToken(ctx, player, id, func(has []Token) error {
		switch {
		case !slices.ContainsFunc(withoutSignIn(has), func(t Token) bool { return t.ID == id }):
			return refusal.New(refusal.NotFound, "You have no token with this id. It may have been revoked already.")
		case len(has) == 1:
			return refusal.New(refusal.LastToken,
				"This is your last token, and without it nobody could reach your games. Add another first, or delete the player.")
		}
		return nil
	})
}
