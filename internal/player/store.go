package player

import (
	"context"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// A Store keeps players.
type Store interface {
	CreatePlayer(ctx context.Context, id game.ID, tokenHash []byte) error
	// Player returns ErrNoPlayer if nobody has the token.
	Player(ctx context.Context, tokenHash []byte) (game.ID, error)
	// DeletePlayer removes a player with all their games.
	DeletePlayer(ctx context.Context, id game.ID) error
	// Games returns up to limit of a player's games, newest first.
	Games(ctx context.Context, owner game.ID, filter Filter, after *Bookmark, limit int) ([]game.Record, error)
	// Tallies counts a player's games, in order of date.
	Tallies(ctx context.Context, owner game.ID) ([]Tally, error)
}

// A Filter picks among a player's games. Its zero members pick all.
type Filter struct {
	Kind   string
	Status game.Status
	Daily  *time.Time
}

// A Bookmark is a place in the list of a player's games.
type Bookmark struct {
	CreatedAt time.Time
	ID        game.ID
}

// A Tally counts a player's games of one kind and one daily date, or of none.
// Only games in which a move was made count.
type Tally struct {
	Kind          string
	Daily         *time.Time
	Played        int
	Won           int
	WonUnassisted int
}
