package freecell

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"
)

var solverPiles = [...]Pile{solver.Column: Column, solver.Cell: Cell, solver.Foundation: Foundation}

// Solve asks the solver for a win.
func (s *State) Solve(ctx context.Context, effort puzzle.Effort) (puzzle.Solution, error) {
	result, err := solver.Solve(ctx, s.SolverPosition(), effort)
	if err != nil {
		return puzzle.Solution{}, err
	}
	moves := make([]puzzle.Move, len(result.Moves))
	for i, move := range result.Moves {
		moves[i] = moveOf(Card(move.Card), Place{solverPiles[move.To], move.Index})
	}
	return puzzle.Solution{Verdict: result.Verdict, Moves: moves, Optimal: result.Optimal, Work: result.Positions}, nil
}

// SolverPosition is the state as the solver takes it.
func (s *State) SolverPosition() solver.Position {
	r := s.rules
	position := solver.Position{
		Rules:       solver.Rules{BySuit: r.bySuit, KingsOnly: r.kingsOnly, AnyRun: r.anyRun},
		ColumnCount: r.columnCount,
		Autoplay:    r.autoplay,
	}
	buffer := make([]solver.Card, DeckSize+maxCells)
	convert := func(cards []Card) (converted []solver.Card) {
		converted, buffer = buffer[:len(cards):len(cards)], buffer[len(cards):]
		for i, card := range cards {
			converted[i] = solver.Card(card) // noCard is solver.NoCard
		}
		return converted
	}
	for i := range r.columnCount {
		position.Columns[i] = convert(s.column(i))
	}
	position.Cells = convert(s.freeCells())
	for suit, height := range s.home {
		position.Foundations[suit] = int(height)
	}
	return position
}

// AppendWin appends the notation of moves to text, and fails unless they are
// legal and win. It does the work of puzzle.Replay with no allocation, for those
// who solve deals by the thousand.
func (s *State) AppendWin(text []byte, moves []puzzle.Move) ([]byte, error) {
	next := *s
	for i, move := range moves {
		h, to, err := next.resolve(move)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		if i > 0 {
			text = append(text, ' ')
		}
		text = next.appendNotation(text, h, to)
		next.advance(h, to)
	}
	if !next.Won() {
		return nil, errors.New("freecell: the moves do not win")
	}
	return text, nil
}
