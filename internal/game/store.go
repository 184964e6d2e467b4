package game

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/puzzled/puzzled/internal/refusal"
)

// A Store keeps games. A write has been made durable, whole, by the time it
// returns nil.
type Store interface {
	// CreateGame writes a new game with its receipt, if it has one, and gives it
	// a Revision. It returns ErrStale if there is a game with its id, and
	// ErrNoPlayer if the owner has been deleted.
	CreateGame(ctx context.Context, u *Update) error
	// Game returns a game and, as of the same instant, its receipt for
	// keyHash if it has one. It returns ErrNoGame if there is no such game.
	Game(ctx context.Context, id ID, keyHash []byte) (Record, *Receipt, error)
	// SaveGame writes an update, and gives it a Revision that the game has never
	// had. It returns ErrStale instead if the game is no longer at u.Revision, already
	// has a receipt for the same key, or fails the check of u.TokenHash. It returns
	// ErrNoPlayer if the game's new owner has been deleted.
	SaveGame(ctx context.Context, u *Update) error
	// Confirm returns once all that has been read of a game is durable. A write
	// that failed, waiting for a standby, can be read although it may yet be lost.
	// It returns ErrStale if the game is no longer at the revision that was read.
	Confirm(ctx context.Context, id ID, revision int64) error
	// DeleteGame removes a game with all that belongs to it, or returns ErrStale
	// if it is no longer at the revision.
	DeleteGame(ctx context.Context, id ID, revision int64) error
	// Deletion tells of a missing game that was removed on request, with or without its player. For any other it gives nil.
	Deletion(ctx context.Context, id ID) (*Deletion, error)

	// Line returns all the moves numbered first to last, of which there must be
	// at least one, or ErrStale if the game is no longer at the revision.
	Line(ctx context.Context, id ID, revision int64, first, last int) ([]Move, error)
	// BestLine returns the last Update.BestLine, or "" if there was none.
	BestLine(ctx context.Context, id ID) (string, error)
	// Plan returns the game's plan, or nil.
	Plan(ctx context.Context, id ID) (*Plan, error)
}

// The errors that a Store returns by name.
var (
	ErrStale    = errors.New("the game has changed since it was read")
	ErrNoGame   = refusal.New(refusal.NotFound, "There is no game with this id. It may have been deleted.")
	ErrNoPlayer = refusal.New(refusal.Unauthorized, "No player has this token. It may have been revoked.")
)

// An Update is one write to a game.
type Update struct {
	*Record
	Moves    []Move   // played at UpdatedAt, up to MoveCount; they replace any with their numbers
	Receipt  *Receipt // to add, if any
	Plan     *Plan    // to replace the game's, if any
	BestLine string   // the notation of a win, to replace the one that is kept; or empty
	// TokenHash, if not nil, is a token that must belong to the game's owner for the
	// write to be made, or to any player if the game has no owner.
	TokenHash []byte
	// FirstOfPuzzle, if not zero, is the id of a new game's puzzle. The game is then made
	// only if its owner has none under that id, or else CreateGame returns ErrStale.
	FirstOfPuzzle ID
}

// A Move is a move on a game's line.
type Move struct {
	Number   int // from 1
	Move     json.RawMessage
	Notation string
	PlayedAt time.Time
	// Checkpoint is the position after the move if its number is a multiple of
	// checkpointEvery, and otherwise empty.
	Checkpoint string
}

// A Receipt remembers a request that came with an idempotency key.
type Receipt struct {
	KeyHash     []byte
	RequestHash []byte
	Version     int64 // after the request
	// EffectsFrom is the place on the line from which the request's effects led
	// to the game's own. While the version stands, they can be worked out again.
	EffectsFrom int
}

// A Deletion is what is kept of a deleted game.
type Deletion struct {
	Owner       ID // the game's last, or the player into whom they have been merged; zero for a guest's game
	OwnerExists bool
}
