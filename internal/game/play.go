package game

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A BatchError says which of a request's moves was refused.
type BatchError struct {
	Index int
	Err   error
}

func (e *BatchError) Error() string { return e.Err.Error() }
func (e *BatchError) Unwrap() error { return e.Err }

// Play makes moves given as JSON: all of them, or none.
func (s *Service) Play(ctx context.Context, req Request, moves []json.RawMessage) (Result, error) {
	return s.changeInTurn(ctx, req, func(g *Game) (*shift, error) {
		batch := make([]puzzle.Move, len(moves))
		for i, raw := range moves {
			var err error
			if batch[i], err = g.puzzle.DecodeMove(raw); err != nil {
				return nil, under(fmt.Sprintf("/moves/%d", i), err)
			}
		}
		return g.play(batch, "/moves")
	})
}

// PlayNotation makes moves given as text: all of them, or none.
func (s *Service) PlayNotation(ctx context.Context, req Request, notation string) (Result, error) {
	return s.changeInTurn(ctx, req, func(g *Game) (*shift, error) {
		batch, err := g.State.ReadNotation(notation)
		if err != nil {
			return nil, err
		}
		return g.play(batch, "/notation")
	})
}

// play works out a batch of moves that came from the member at pointer.
func (g *Game) play(batch []puzzle.Move, pointer string) (*shift, error) {
	if len(batch) == 0 || len(batch) > MaxMovesPerRequest {
		return nil, refusal.Member(pointer, "A request makes 1 to %d moves, and this one has %d.", MaxMovesPerRequest, len(batch))
	}
	sh := &shift{place: g.MoveCount, state: g.State}
	for i, move := range batch {
		step, err := g.step(sh, move)
		if err != nil {
			return nil, &BatchError{Index: i, Err: err}
		}
		sh.place++
		sh.state = step.State
		sh.effects = append(sh.effects, step.Effects...)

		played := Move{Number: sh.place, Notation: step.Notation}
		if played.Move, err = json.Marshal(step.Move); err != nil {
			return nil, err
		}
		if played.Number%checkpointEvery == 0 {
			played.Checkpoint = step.State.Position()
		}
		sh.played = append(sh.played, played)
	}
	return sh, nil
}

// step makes one more move from where a batch has got to.
func (g *Game) step(sh *shift, move puzzle.Move) (puzzle.Step, error) {
	switch {
	case sh.state.Won() && len(sh.played) == 0:
		return puzzle.Step{}, g.conflict(refusal.GameWon, "The game is won. Undo or restart to play on.")
	case sh.state.Won():
		return puzzle.Step{}, g.conflict(refusal.GameWon,
			"The moves go on past the win, so none was made. Send only the first %d.", len(sh.played))
	case sh.place >= MaxMovesPerGame:
		return puzzle.Step{}, g.conflict(refusal.MoveLimit,
			"A game holds at most %d moves, and this one has %d. Undo, restart, or start a new game.", MaxMovesPerGame, g.MoveCount)
	}
	return sh.state.Play(move)
}

// under moves the pointers of a refusal beneath a member of the body.
func under(pointer string, err error) error {
	r, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		return err
	}
	moved := *r
	moved.Faults = nil
	for _, fault := range r.Faults {
		fault.Pointer = pointer + fault.Pointer
		moved.Faults = append(moved.Faults, fault)
	}
	return &moved
}
