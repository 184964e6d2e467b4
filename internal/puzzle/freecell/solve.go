package freecell

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"
)

var solverPiles = [...]Pile{solver.Column: Column, solver.Cell: Cell, solver.Foundation: Foundation}

func destinationOf(move solver.Move) Place {
	return Place{solverPiles[move.To], int(move.Index)}
}

// Solve asks the solver for a win.
func (s *State) Solve(ctx context.Context, effort puzzle.Effort) (puzzle.Solution, error) {
	result, err := solver.Solve(ctx, s.SolverPosition(), effort)
	if err != nil {
		return puzzle.Solution{}, err
	}
	moves := make([]puzzle.Move, len(result.Moves))
	for i, move := range result.Moves {
		moves[i] = moveOf(Card(move.Card), destinationOf(move))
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

// A WrittenSolution is a solver's answer in notation.
type WrittenSolution struct {
	Verdict  puzzle.Verdict
	Moves    int
	Notation []byte
}

// SolveInto is Solve and puzzle.Replay in one, with no allocation for each move,
// for those who solve deals by the thousand. The notation overwrites buffer.
func (s *State) SolveInto(ctx context.Context, effort puzzle.Effort, buffer []byte) (WrittenSolution, error) {
	result, err := solver.Solve(ctx, s.SolverPosition(), effort)
	solution := WrittenSolution{result.Verdict, len(result.Moves), buffer[:0]}
	if err == nil && result.Verdict == puzzle.Winnable {
		solution.Notation, err = s.appendWin(solution.Notation, result.Moves)
	}
	return solution, err
}

// appendWin appends the notation of moves, and fails unless they are legal and win.
func (s *State) appendWin(text []byte, moves []solver.Move) ([]byte, error) {
	next := *s
	for i, move := range moves {
		to := destinationOf(move)
		h, err := next.pickUp(Card(move.Card))
		if err == nil {
			err = next.checkDrop(h, to)
		}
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
		return nil, errors.New("freecell: the solver's moves do not win")
	}
	return text, nil
}
