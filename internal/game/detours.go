package game

import (
	"errors"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// detourBudget is the solver's work that one review may spend on detours: of
// the order of a second.
const detourBudget = 10_000_000

var errBudgetSpent = errors.New("the review's budget is spent")

// A detourFinder finds the detours on a line whose every position is winnable.
//
// No move brings the win more than one closer. So a stretch of n moves that
// brings it n closer holds no detour, and need not be looked into; any other
// stretch is split in two. Good play is reviewed with a handful of solves.
type detourFinder struct {
	solve   func(puzzle.State) (puzzle.Solution, error)
	budget  int
	detours []Mistake

	// The stretch in hand: the steps that follow a place.
	from  int
	steps []puzzle.Step
}

// A milestone is a place on the line, with a shortest win from there.
type milestone struct {
	place    int
	state    puzzle.State
	distance int         // to the win, in moves
	best     puzzle.Move // the win's first
}

// search goes through the stretch in hand from its first place, and returns its last.
func (f *detourFinder) search(first milestone) (milestone, error) {
	last, err := f.measure(f.from+len(f.steps), f.steps[len(f.steps)-1].State)
	if err != nil {
		return last, err
	}
	return last, f.between(first, last)
}

func (f *detourFinder) between(a, b milestone) error {
	switch moves := b.place - a.place; {
	case a.distance-b.distance == moves:
		return nil
	case moves == 1:
		f.detours = append(f.detours, newMistake(b.place, a.state, f.steps[a.place-f.from].Move, a.best, 1+b.distance-a.distance))
		return nil
	}
	place := (a.place + b.place) / 2
	middle, err := f.measure(place, f.steps[place-1-f.from].State)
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
	m := milestone{place: place, state: state, distance: len(solution.Moves)}
	if m.distance > 0 {
		m.best = solution.Moves[0]
	}
	return m, err
}
