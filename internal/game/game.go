// Package game plays any puzzle. A game is a start, a line of moves and a
// place on that line: undo, redo, restart and rewind move the place, and a new
// move cuts the line there. Hints and reviews are built on that, and nothing
// here asks which puzzle it holds.
//
// It runs in the server and, compiled to WebAssembly, in a page. So it is given
// its store, its solvers and its clock, and imports nothing that is large.
package game

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// The limits on play.
const (
	MaxMovesPerRequest = 2000
	MaxMovesPerGame    = 10000
)

// Status says whether a game goes on.
type Status string

// The statuses.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Stuck   Status = "stuck"
)

// StatusOf returns the status of a game at a state and, if it is stuck, why.
func StatusOf(state puzzle.State) (Status, puzzle.StuckReason) {
	if state.Won() {
		return Won, ""
	}
	if reason := state.Stuck(); reason != "" {
		return Stuck, reason
	}
	return Playing, ""
}

// A Record is what is stored of a game, apart from its line of moves. Copies of
// a record share its pointers, so those are replaced and never written through.
type Record struct {
	// These never change.
	ID        ID
	Kind      string
	Setup     json.RawMessage
	Format    int        // of the game's rules: see puzzle.Rules
	Daily     *time.Time // of a built-in daily
	Series    *string    // of an app's own daily, with its date
	SeriesDay *time.Time
	Start     string // the position before any move
	Par       *int
	CreatedAt time.Time

	Owner     ID   // zero if the game is open to whoever has its id
	Claimed   bool // the game began with no owner
	StartedBy ID   // the owner before a merge, if there was one

	// Revision is changed by every write, and guards each against the others.
	// Version counts only the writes that change the board or its history.
	Revision  int64
	Version   int64
	UpdatedAt time.Time // when Version changed

	Position    string
	Status      Status
	StuckReason puzzle.StuckReason
	MoveCount   int // the place on the line
	LineLength  int // MoveCount, plus the moves that wait for redo

	Score
}

// CanUndo reports whether there is a move to take back.
func (r *Record) CanUndo() bool { return r.MoveCount > 0 }

// CanRedo reports whether there is a move to make again.
func (r *Record) CanRedo() bool { return r.MoveCount < r.LineLength }

// PlayedAt is the time of the first move or help, or zero if there has been none.
// Where an older release did not record it, the game's start stands in.
func (r *Record) PlayedAt() time.Time {
	switch {
	case r.FirstMoveAt != nil:
		return *r.FirstMoveAt
	case r.LineLength > 0 || r.Assisted: // a line never shrinks back to nothing
		return r.CreatedAt
	}
	return time.Time{}
}

// fixPlayedAt sets FirstMoveAt if an older release left it out. It is called as a game is read, so
// that a request which then finds FirstMoveAt nil knows that its own move or help is the first.
func (r *Record) fixPlayedAt() {
	if at := r.PlayedAt(); !at.IsZero() {
		r.FirstMoveAt = &at
	}
}

// HasRoomFor reports whether that many more moves stay within the game's limit.
func (r *Record) HasRoomFor(moves int) bool { return r.MoveCount+moves <= MaxMovesPerGame }

// Tag is a word that changes whenever anything that a player can see does. It
// holds the time, because after a restore from a backup a version comes again.
func (r *Record) Tag() string {
	tag := strconv.AppendInt(make([]byte, 0, 32), r.UpdatedAt.UnixMicro(), 36)
	for _, n := range [...]int64{r.Version, int64(r.HintsUsed), valueOrZero(r.ElapsedMs)} {
		tag = strconv.AppendInt(append(tag, '-'), n, 36)
	}
	if r.Assisted {
		tag = append(tag, "-a"...)
	}
	if r.SolutionShown {
		tag = append(tag, "-s"...)
	}
	if r.Claimed {
		tag = append(tag, "-c"...)
	}
	if r.MovesUndone == nil && r.ElapsedMs != nil && *r.ElapsedMs == 0 {
		tag = append(tag, "-t"...) // a game of format 1 whose time, once unknown, has been reported as 0
	}
	return string(tag)
}

// admit refuses a player who may not change the game.
func (r *Record) admit(player ID) error {
	switch {
	case r.Owner.IsZero() || r.Owner == player:
		return nil
	case player.IsZero():
		return refusal.New(refusal.Unauthorized, "This game belongs to a player, and only they may change it or ask for help.")
	default:
		return refusal.New(refusal.Forbidden, "This game belongs to another player. You may look, or start a game of your own from its setup.")
	}
}

// A Game is a record together with its live position.
type Game struct {
	Record
	State puzzle.State

	puzzle puzzle.Puzzle
	rules  puzzle.Rules
}

// moveTo puts the game at a place on its line, as its next version.
func (g *Game) moveTo(place int, state puzzle.State, now time.Time) {
	g.countUndone(g.MoveCount - place)
	g.Version++
	g.UpdatedAt = now
	g.MoveCount = place
	g.State = state
	g.Position = state.Position()
	g.Status, g.StuckReason = StatusOf(state)
	if g.Status == Won {
		g.countWin(place, now)
	}
}

// open reads one of the game's stored positions.
func (g *Game) open(position string) (puzzle.State, error) {
	state, err := g.rules.Open(position)
	if err != nil {
		return nil, internal("a stored position", err)
	}
	return state, nil
}

// decodeStored reads one of the game's stored moves.
func (g *Game) decodeStored(stored json.RawMessage) (puzzle.Move, error) {
	var value any
	_ = json.Unmarshal(stored, &value) // if this fails, the puzzle refuses nil
	move, err := g.puzzle.DecodeMove(value)
	if err != nil {
		return nil, internal("a stored move", err)
	}
	return move, nil
}

// playStored makes one of the game's stored moves.
func (g *Game) playStored(from puzzle.State, stored json.RawMessage) (puzzle.Step, error) {
	move, err := g.decodeStored(stored)
	if err != nil {
		return puzzle.Step{}, err
	}
	step, err := from.Play(move)
	if err != nil {
		return step, internal("a stored move", err)
	}
	return step, nil
}

// A ConflictError is a refusal that the state of the game explains.
type ConflictError struct {
	Err  *refusal.Error
	Game *Game // as it stands
}

func (c *ConflictError) Error() string { return c.Err.Error() }
func (c *ConflictError) Unwrap() error { return c.Err }

func (g *Game) conflict(e *refusal.Error) error { return &ConflictError{Err: e, Game: g} }
