package game

import (
	"context"
	"encoding/json"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Hint is an outlook with the next move.
type Hint struct {
	Outlook
	Move       puzzle.Move // nil unless there is a win to play
	Message    message.Message
	Reason     puzzle.Reason // for Move
	MovesToWin int
	Optimal    bool
	HintsUsed  int
	Assisted   bool
}

// Hint says what to play next.
//
// A solver that is asked afresh at each step may find a different win each
// time, and so lead a player in circles. So the first hint stores its whole
// win as the game's plan, and for as long as the player keeps to the plan,
// hints come from there.
func (s *Service) Hint(ctx context.Context, id, player ID) (Hint, error) {
	hint, err := s.hintFromMemory(ctx, id, player)
	if err == nil || isTurnedAway(err) {
		return hint, err
	}
	return withOwnGame(ctx, s, id, player, func(g *Game) (Hint, error) {
		win, err := s.advise(ctx, g, true)
		if err != nil {
			return Hint{}, err
		}
		return s.hint(ctx, g, win)
	})
}

// hintFromMemory tries the game as this service last wrote it, as changeLocked does, and so saves a read.
// It gives only a hint with a move, because counting that proves that the game has not changed.
func (s *Service) hintFromMemory(ctx context.Context, id, player ID) (Hint, error) {
	guess := s.remembered(id, player)
	if guess == nil {
		return Hint{}, ErrStale
	}
	win, err := s.advise(ctx, guess, guess.rules.Exact()) // any other solve costs too much to risk on a guess
	if err != nil {
		return Hint{}, err
	}
	if len(win.moves) == 0 || !guess.HasRoomFor(len(win.moves)) {
		return Hint{}, ErrStale
	}
	return s.hint(ctx, guess, win)
}

func (s *Service) hint(ctx context.Context, g *Game, win advice) (hint Hint, err error) {
	hint = Hint{MovesToWin: len(win.moves), Optimal: win.optimal}
	if hint.Outlook, err = s.outlook(ctx, g, win.verdict); err != nil {
		return Hint{}, err
	}
	switch {
	case len(win.moves) == 0:
		hint.Message = g.whyNoHint(hint.Outlook)
	case !g.HasRoomFor(len(win.moves)):
		hint.Message = g.noRoomFor(len(win.moves)).Message
	default:
		if hint.Move, hint.Reason, err = g.firstOf(win.moves); err != nil {
			return Hint{}, err
		}
		hint.Message = g.State.Describe(hint.Move)
		err = s.countHint(ctx, g, win.newPlan)
	}
	hint.HintsUsed, hint.Assisted = g.HintsUsed, g.Assisted
	return hint, err
}

// Advice is what is known of a game's position, with the win in the form in which a plan stores it.
type advice struct {
	verdict puzzle.Verdict
	moves   []json.RawMessage
	optimal bool
	newPlan *Plan // nil if the moves come from the stored plan
}

// advise returns the rest of the game's plan. If the player has left that, and it may solve, it returns a new one.
func (s *Service) advise(ctx context.Context, g *Game, maySolve bool) (advice, error) {
	win, err := s.planFrom(ctx, g, g.State)
	if err != nil || len(win.moves) > 0 || !maySolve {
		return win, err
	}
	solution, err := s.solvers.Solve(ctx, g.Kind, g.State, puzzle.Short)
	if err != nil {
		return advice{}, err
	}
	plan, err := newPlan(g.State, solution)
	if err != nil {
		return advice{}, err
	}
	return advice{verdict: solution.Verdict, moves: plan.Moves, optimal: plan.Optimal, newPlan: plan}, nil
}

// firstOf returns the first move of a win, and its reason. It decodes only the moves that the reason looks at.
func (g *Game) firstOf(moves []json.RawMessage) (puzzle.Move, puzzle.Reason, error) {
	first, err := g.playStored(g.State, moves[0])
	if err != nil {
		return nil, puzzle.Reason{}, err
	}
	later := func(yield func(puzzle.Move) bool) {
		for _, stored := range moves[1:] {
			var move puzzle.Move
			move, err = g.decodeStored(stored)
			if err != nil || !yield(move) {
				return
			}
		}
	}
	reason := g.State.Explain(puzzle.Win{First: first.Move, Later: later, Length: len(moves)})
	return first.Move, reason, err
}

// countHint records that a move was handed out, once for each version. It stores the plan, unless that is nil.
func (s *Service) countHint(ctx context.Context, g *Game, plan *Plan) error {
	if g.HintedVersion == g.Version {
		return s.store.Confirm(ctx, g.ID, g.Revision)
	}
	g.HintedVersion = g.Version
	g.HintsUsed++
	g.markAssisted()
	return s.save(ctx, g, &Update{Plan: plan})
}

// whyNoHint tells the player why a hint has no move.
func (g *Game) whyNoHint(o Outlook) message.Message {
	switch {
	case o.Verdict == puzzle.Winnable:
		return message.New("game.hint.won", nil)
	case o.Verdict == puzzle.Unknown:
		return message.New("game.hint.unknown", nil)
	case o.LastWinnable == nil && g.MoveCount == 0:
		return message.New("game.hint.never-winnable", nil)
	case o.LastWinnable == nil:
		return message.New("game.hint.lost", nil)
	case *o.LastWinnable == 0:
		return message.New("game.hint.rewind-to-start", nil)
	default:
		return message.New("game.hint.rewind", message.Params{"lastWinnableMove": *o.LastWinnable})
	}
}
