package player

import (
	"context"

	"github.com/puzzled/puzzled/internal/game"
)

// A Store keeps players. A write has been made durable by the time it returns nil.
type Store interface {
	// CreatePlayer adds a player with their first token, which has the player's id.
	CreatePlayer(ctx context.Context, id game.ID, tokenHash []byte) error
	// Player returns game.ErrNoPlayer if nobody has the token.
	Player(ctx context.Context, tokenHash []byte) (game.ID, error)
	// DeletePlayer removes a player with their games and tokens, and withdraws their entries.
	DeletePlayer(ctx context.Context, id game.ID) error

	// Tokens lists a player's tokens, oldest first.
	Tokens(ctx context.Context, player game.ID) ([]Token, error)
	// AddToken adds a token if allow, given those that the player has, returns
	// nil. No other change to the player's tokens comes between the two.
	AddToken(ctx context.Context, player game.ID, token Token, allow func([]Token) error) error
	// RemoveToken removes a token on the same terms.
	RemoveToken(ctx context.Context, player, id game.ID, allow func([]Token) error) error

	// Games returns up to limit of a player's games, in the query's order.
	Games(ctx context.Context, owner game.ID, q Query, after *Bookmark, limit int) ([]game.Record, error)
	// EachPlayed visits the games in which a player has moved, oldest first.
	EachPlayed(ctx context.Context, owner game.ID, visit func(Outcome)) error

	// Tally brings the standings up to date with a batch of the games that have
	// had their first move, their first win or a new owner since they were last
	// tallied, and with the entries that were withdrawn. It reports whether more
	// may be waiting. A game for which enter fails is left for later.
	Tally(ctx context.Context, enter func(*game.Record) (Entry, error)) (more bool, err error)
	// Untallied returns a few of a player's games that Tally has yet to see.
	Untallied(ctx context.Context, owner game.ID) ([]game.Record, error)
	// Counts returns a puzzle's counts and, as of the same instant, the player's
	// entry that is among them, or nil.
	Counts(ctx context.Context, puzzle, player game.ID) (Counts, *Entry, error)
	// BestUnassisted returns the least among a player's tallied games of a puzzle, or nil.
	BestUnassisted(ctx context.Context, puzzle, player game.ID) (*int, error)
}
