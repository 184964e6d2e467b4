package game

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A Change is one thing that a player did.
type Change struct {
	Type ChangeType
	Batch
	Steps int // of an undo or a redo, which goes as far as it can
	Report
}

// A ChangeType names a change as its own route does.
type ChangeType string

// The types of change.
const (
	PlayChange    ChangeType = "moves"   // makes all the moves of a batch, or none
	UndoChange    ChangeType = "undo"    // takes moves back
	RedoChange    ChangeType = "redo"    // makes again moves that were taken back
	RestartChange ChangeType = "restart" // goes back to the start, and keeps the line for redo
	RewindChange  ChangeType = "rewind"  // goes back to the latest winnable position; a sync never has it
	ReportChange  ChangeType = "report"  // leaves the board alone
)

// A Request asks for one change to a game.
type Request struct {
	Change
	Game   ID
	Player ID // zero for a stranger
	// TokenHash is set if Player is only a guess at who has that token. The service
	// then makes one attempt, and the store checks the token as it writes. Unless that
	// write is made, the error is ErrStale or a refusal, and neither can be believed:
	// find out who has the token, and ask again without TokenHash.
	TokenHash []byte

	ExpectedVersion int64    // zero for any
	Tags            []string // the game's Tag must be among them, unless they are nil
	// Changes is how many changes, made away from the server, the request gathers.
	// The version grows by as many, so that it stays the same in both places.
	Changes int

	// KeyHash, if not nil, makes the request safe to repeat. RequestHash must then
	// be equal for repeats and different for anything else. Both are stored.
	KeyHash, RequestHash []byte
}

// check refuses a request that was meant for the game as it once was.
func (r Request) check(g *Game) error {
	switch {
	case r.ExpectedVersion != 0 && r.ExpectedVersion != g.Version:
		return g.conflict(refusal.New(refusal.VersionConflict,
			"The game is at version %d, not %d, so nothing was done. Look at the game as it stands, then try again.",
			g.Version, r.ExpectedVersion).With(refusal.Params{"version": g.Version, "expectedVersion": r.ExpectedVersion}))
	case r.Tags != nil && !slices.Contains(r.Tags, g.Tag()):
		return g.conflict(refusal.New(refusal.PreconditionFailed,
			"The game has changed since you read it, so nothing was done. Look at the game as it stands, then try again."))
	}
	return nil
}

// A Result is a game after a request.
type Result struct {
	*Game
	Effects  []puzzle.Effect
	Warnings []string // about the setup of a new game
	Replayed bool     // the request repeated an earlier one
}

// A lineChange is what a request does to a game's line.
type lineChange struct {
	place   int
	state   puzzle.State // at that place
	effects []puzzle.Effect
	played  []Move // new moves, which end at that place and cut the line there
}

// An action works out a change without making it. It returns none if there is
// nothing to do.
type action func(g *Game) (*lineChange, error)

// Change makes a request's change, and takes in its report.
func (s *Service) Change(ctx context.Context, req Request) (Result, error) {
	if req.Type == RewindChange { // it waits for the solver, so it does not hold the game's lock
		return s.change(ctx, req, func(g *Game) (*lineChange, error) { return s.rewind(ctx, g) })
	}
	return s.changeLocked(ctx, req, func(g *Game) (*lineChange, error) {
		switch {
		case req.Type == PlayChange:
			return s.play(ctx, g, req.Batch)
		case req.Type == UndoChange && !g.CanUndo():
			return nil, g.conflict(refusal.ForPlayer(refusal.NothingToUndo, message.New("game.nothing-to-undo", nil)))
		case req.Type == RedoChange && !g.CanRedo():
			return nil, g.conflict(refusal.ForPlayer(refusal.NothingToRedo, message.New("game.nothing-to-redo", nil)))
		}
		return s.travel(ctx, g, req.Change, true)
	})
}

// changeLocked is change for actions that are quick enough to queue behind.
//
// A game's next request usually comes to the same server as its last, so this
// first tries the game as that one left it, and saves a read. The guess is
// trusted only if its write goes through, which proves that it was right.
// Whatever else comes of it, a refusal included, is settled by a fresh read.
func (s *Service) changeLocked(ctx context.Context, req Request, act action) (Result, error) {
	unlock, err := s.locks.lock(ctx, req.Game)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	if guess := s.remembered(req.Game, req.Player); guess != nil {
		result, update, err := s.prepare(ctx, req, guess, act)
		if isTurnedAway(err) {
			return Result{}, err
		}
		if update != nil {
			if err := s.save(ctx, guess, update); !errors.Is(err, ErrStale) {
				return result, err
			}
		}
		if req.TokenHash != nil {
			return Result{}, ErrStale
		}
	}
	return s.change(ctx, req, act)
}

// change reads a game, applies an action and writes the game back. It holds
// no lock in the store meanwhile: if another request got there first, it starts over.
func (s *Service) change(ctx context.Context, req Request, act action) (Result, error) {
	if req.TokenHash != nil {
		return s.attempt(ctx, req, act)
	}
	return untilFresh(func() (Result, error) { return s.attempt(ctx, req, act) })
}

func (s *Service) attempt(ctx context.Context, req Request, act action) (Result, error) {
	g, receipt, err := s.load(ctx, req.Game, req.KeyHash)
	if err != nil {
		return Result{}, err
	}
	if err := g.admit(req.Player); err != nil {
		return Result{}, err
	}
	var result Result
	var update *Update
	if receipt != nil {
		result, err = s.answerRepeat(ctx, g, receipt, req.RequestHash)
	} else {
		result, update, err = s.prepare(ctx, req, g, act)
	}
	switch {
	case err != nil:
		return Result{}, err
	case update != nil:
		return result, s.save(ctx, g, update)
	case req.TokenHash != nil: // without a write, nothing has checked the token
		return Result{}, ErrStale
	}
	return result, s.store.Confirm(ctx, g.ID, g.Revision) // the answer rests on another request's write
}

// prepare runs a request's checks and its action. If there is anything to
// write, it changes g and returns the update.
func (s *Service) prepare(ctx context.Context, req Request, g *Game, act action) (Result, *Update, error) {
	if err := req.check(g); err != nil {
		return Result{}, nil, err
	}
	c, err := act(g)
	if err != nil {
		return Result{}, nil, err
	}
	result := Result{Game: g}
	update := &Update{TokenHash: req.TokenHash}
	from := g.MoveCount
	// The report comes first: a win in this request came after its hints.
	news := g.accept(req.Report)
	switch {
	case c != nil:
		if update.BestLine, err = s.keepBest(ctx, g, c); err != nil {
			return Result{}, nil, err
		}
		s.apply(g, c, req)
		result.Effects, update.Moves = c.effects, c.played
	case !news && req.KeyHash == nil:
		return Result{Game: g}, nil, nil
	}
	if len(result.Effects) == 0 {
		from = g.MoveCount
	}
	if req.KeyHash != nil {
		update.Receipt = &Receipt{KeyHash: req.KeyHash, RequestHash: req.RequestHash, Version: g.Version, EffectsFrom: from}
	}
	return result, update, nil
}

func (s *Service) apply(g *Game, c *lineChange, req Request) {
	now := s.now()
	if g.Version == 1 {
		g.startCounting() // even in a game of format 1, nothing has been missed
	}
	if req.ElapsedMs == nil {
		g.countGap(now.Sub(g.UpdatedAt))
	}
	if g.FirstMoveAt == nil {
		g.FirstMoveAt = &now
	}
	if changes := min(req.Changes, max(c.place-g.MoveCount, g.MoveCount-c.place)); changes > 1 {
		g.Version += int64(changes - 1)
	}
	g.moveTo(c.place, c.state, now)
	if len(c.played) > 0 {
		g.LineLength = c.place
	}
}

// answerRepeat answers a request whose key has been used before.
func (s *Service) answerRepeat(ctx context.Context, g *Game, receipt *Receipt, requestHash []byte) (Result, error) {
	if !bytes.Equal(receipt.RequestHash, requestHash) {
		return Result{}, refusal.New(refusal.IdempotencyKeyReused,
			"This key was used for a different request to this game. Give each new request a new key.")
	}
	result := Result{Game: g, Replayed: true}
	if receipt.Version != g.Version || receipt.EffectsFrom == g.MoveCount {
		return result, nil
	}
	c, err := s.walk(ctx, g, receipt.EffectsFrom, g.MoveCount)
	if err != nil {
		return Result{}, err
	}
	result.Effects = c.effects
	return result, nil
}
