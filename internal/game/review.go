package game

import (
	"context"
	"errors"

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
}

// A Cost is what a mistake did.
type Cost string

// The costs.
const (
	LostTheGame Cost = "lost-the-game"
	Detour      Cost = "detour"
)

// detourBudget is the solver's work that one review may spend on detours: of
// the order of a second.
const detourBudget = 10_000_000

var errBudgetSpent = errors.New("the review's budget is spent")

// Review finds the move that lost a game and, where the puzzle's distances
// are exact, every move that brought the win no closer.
func (s *Service) Review(ctx context.Context, id ID) (Review, error) {
	return untilFresh(func() (Review, error) {
		g, err := s.Get(ctx, id)
		if err != nil {
			return Review{}, err
		}
		review, lastWinnable, err := s.reviewLoss(ctx, g)
		if err != nil || lastWinnable <= 0 || !g.State.Rules().Exact() {
			return review, err
		}
		start, steps, err := s.stretch(ctx, g, 0, lastWinnable)
		if err != nil {
			return Review{}, err
		}
		finder := detourFinder{
			steps: steps, budget: detourBudget,
			solve: func(state puzzle.State) (puzzle.Solution, error) { return s.solve(ctx, g, state, puzzle.Fast) },
		}
		if err = finder.run(start); errors.Is(err, errBudgetSpent) {
			review.Complete, err = false, nil
		}
		review.Mistakes = append(finder.detours, review.Mistakes...)
		return review, err
	})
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
	before, steps, err := s.stretch(ctx, g, loss.lastWinnable, loss.firstLost)
	if err != nil {
		return Review{}, -1, err
	}
	if solution, err = s.judge(ctx, g, before, puzzle.Short); err != nil {
		return Review{}, -1, err
	}
	if solution.Verdict != puzzle.Winnable {
		return Review{}, -1, ErrStale // only the plan knew of the win, and a hint has just replaced it
	}
	review.Mistakes = []Mistake{{Number: loss.firstLost, Move: steps[0].Move, Cost: LostTheGame, Better: solution.Moves[0]}}
	return review, loss.lastWinnable, nil
}

// A detourFinder finds the detours on a line whose every position is winnable.
//
// No move brings the win more than one closer. So a stretch of n moves that
// brings it n closer holds no detour, and need not be looked into; any other
// stretch is split in two. Good play is reviewed with a handful of solves.
type detourFinder struct {
	steps   []puzzle.Step
	solve   func(puzzle.State) (puzzle.Solution, error)
	budget  int
	detours []Mistake
}

// A milestone is a place on the line, with a shortest win from there.
type milestone struct {
	place int
	win   []puzzle.Move
}

func (f *detourFinder) run(start puzzle.State) error {
	first, err := f.measure(0, start)
	if err != nil {
		return err
	}
	last, err := f.measure(len(f.steps), f.steps[len(f.steps)-1].State)
	if err != nil {
		return err
	}
	return f.between(first, last)
}

func (f *detourFinder) between(a, b milestone) error {
	switch moves := b.place - a.place; {
	case len(a.win)-len(b.win) == moves:
		return nil
	case moves == 1:
		f.detours = append(f.detours, Mistake{Number: b.place, Move: f.steps[a.place].Move, Cost: Detour, Better: a.win[0]})
		return nil
	}
	place := (a.place + b.place) / 2
	middle, err := f.measure(place, f.steps[place-1].State)
	if err != nil {
		return err
	}
	if err := f.between(a, middle); err != nil {
		return err
	}
	return f.between(middle, b)
}

func (f *detourFinder) measure(place int, state puzzle.State) (milestone, error) {
	if f.budget <= 0 {
		return milestone{}, errBudgetSpent
	}
	solution, err := f.solve(state)
	f.budget -= solution.Work
	return milestone{place: place, win: solution.Moves}, err
}
