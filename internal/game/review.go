package game

import (
	"context"
	"errors"
	"strings"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Review lists the mistakes among the moves that stand, in order.
type Review struct {
	Mistakes []Mistake
	Complete bool // false if there may be more
}

// A Mistake is a move for which there was a better one.
type Mistake struct {
	Number int
	Move   puzzle.Move
	Cost   Cost
	Better puzzle.Move
	// Message says what the move cost, and what was better.
	Message message.Message
	// Before is the state that the move was made in.
	Before puzzle.State
}

// newMistake words a mistake that made the win longer by extraMoves or, if that is 0, lost the game.
func newMistake(number int, before puzzle.State, move, better puzzle.Move, extraMoves int) Mistake {
	m := Mistake{Number: number, Move: move, Cost: Detour, Better: better, Before: before}
	if extraMoves == 0 {
		m.Cost = LostTheGame
	}
	m.Message = before.Describe(better).With(message.Params{"number": number, "extraMoves": extraMoves})
	m.Message.Key = strings.Replace(m.Message.Key, ".hint.", ".mistake.", 1)
	return m
}

// A Cost is what a mistake did.
type Cost string

// The costs.
const (
	LostTheGame Cost = "lost-the-game"
	Detour      Cost = "detour"
)

// Review finds the move that lost a game and, where the puzzle's distances
// are exact, every move that brought the win no closer.
func (s *Service) Review(ctx context.Context, id ID) (Review, error) {
	return withGame(ctx, s, id, func(g *Game) (Review, error) {
		review, lastWinnable, err := s.reviewLoss(ctx, g)
		if err != nil || lastWinnable <= 0 || !g.rules.Exact() {
			return review, err
		}
		finder := detourFinder{
			budget: detourBudget,
			solve: func(state puzzle.State) (puzzle.Solution, error) {
				return s.solvers.Solve(ctx, g.Kind, state, puzzle.Fast)
			},
		}
		err = s.runOver(ctx, LongReview, lastWinnable, func(ctx context.Context) error { return s.findDetours(ctx, g, lastWinnable, &finder) })
		if errors.Is(err, errBudgetSpent) {
			review.Complete, err = false, nil
		}
		review.Mistakes = append(finder.detours, review.Mistakes...)
		return review, err
	})
}

// findDetours shows the finder the line up to a place, a stretch at a time.
func (s *Service) findDetours(ctx context.Context, g *Game, end int, f *detourFinder) error {
	var reached milestone
	for f.from = 0; f.from < end; f.from += len(f.steps) {
		f.steps = f.steps[:0]
		start, err := s.retrace(ctx, g, f.from, min(end, f.from+movesPerRead), func(step puzzle.Step) { f.steps = append(f.steps, step) })
		if err == nil && f.from == 0 {
			reached, err = f.measure(0, start)
		}
		if err == nil {
			reached, err = f.search(reached)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reviewLoss looks for the move that lost the game. It also returns the latest
// place proved winnable, or -1.
func (s *Service) reviewLoss(ctx context.Context, g *Game) (review Review, lastWinnable int, err error) {
	solution, err := s.judge(ctx, g, g.State, puzzle.Fast)
	switch {
	case err != nil || solution.Verdict == puzzle.Unknown:
		return Review{}, -1, err
	case solution.Verdict == puzzle.Winnable:
		return Review{Complete: true}, g.MoveCount, nil
	}
	loss, err := s.findLoss(ctx, g)
	if err != nil {
		return Review{}, -1, err
	}
	review.Complete = loss.firstLost == loss.lastWinnable+1
	if !review.Complete || loss.firstLost == 0 {
		return review, loss.lastWinnable, nil // no one move is proved to be at fault
	}
	var losing puzzle.Move
	before, err := s.retrace(ctx, g, loss.lastWinnable, loss.firstLost, func(step puzzle.Step) { losing = step.Move })
	if err != nil {
		return Review{}, -1, err
	}
	if solution, err = s.judge(ctx, g, before, puzzle.Short); err != nil {
		return Review{}, -1, err
	}
	if solution.Verdict != puzzle.Winnable {
		return Review{}, -1, ErrStale // only the plan knew of the win, and a hint has just replaced it
	}
	review.Mistakes = []Mistake{newMistake(loss.firstLost, before, losing, solution.Moves[0], 0)}
	return review, loss.lastWinnable, nil
}
