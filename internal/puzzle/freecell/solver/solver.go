// Package solver decides FreeCell positions, and finds short wins.
//
// A best-first search gives the verdict (decide.go). Beam searches then look for
// shorter wins (beam.go), and a lower bound lets them prove one optimal
// (bound.go). Both kinds of search rate positions and moves with weights that
// internal/tools/solvertune fits (weights.go). All arithmetic is in integers and
// all budgets count positions, so an answer is the same on every machine.
// docs/solver.md tells the method at more length.
//
// Some words have a fixed meaning here. A card's hosts are the two that it can be
// built on, and its guests the two that can be built on it. Home is the
// foundations. A step is a move that a search chooses, as opposed to one that it
// makes without a choice.
package solver

import (
	"context"
	"slices"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Card is 4*rank + suit, with ace 0 and clubs, diamonds, hearts, spades 0 to 3.
type Card uint8

// NoCard stands in an empty cell.
const NoCard Card = 255

// The most columns and cells that a Position may have.
const (
	MaxColumns = 10
	MaxCells   = 8
)

// A Position is a board and the rules it is played under. It must hold each of
// the 52 cards once.
type Position struct {
	Rules
	Columns     [MaxColumns][]Card // buried card first
	ColumnCount int                // how many of them the game has
	Cells       []Card             // as many as the game has
	Foundations [4]int             // cards home, by suit
	Autoplay    bool               // safe cards go home by themselves after each move
}

// Rules say how cards move between columns. The zero value is classic FreeCell,
// where f free cells and e other empty columns move a run of (f+1)·2^e cards.
type Rules struct {
	BySuit    bool // a card is built on its own suit, and not on the other colour
	KingsOnly bool // only a king fills an empty column, so the longest run is f+1
	AnyRun    bool // a run of any length moves as one
}

// A Pile is a kind of place that a card can move to.
type Pile uint8

// The kinds of pile.
const (
	Column Pile = iota
	Cell
	Foundation
)

// A Move takes Card, and the cards on top of it, to a pile.
type Move struct {
	Card  Card
	To    Pile
	Index int // of the column or cell, or the suit
}

// A Result is what a search found out.
type Result struct {
	Verdict   puzzle.Verdict
	Moves     []Move // the player's moves, without automatic ones
	Optimal   bool   // no win has fewer moves, with proof
	Positions int    // how many were looked at, repeats included
}

// Solve looks for a win. Fast and Short always give the same verdict, and more
// effort never gives a longer win. It is safe for concurrent use, and fails only
// when ctx ends.
func Solve(ctx context.Context, p Position, effort puzzle.Effort) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	plan := planFor(effort)
	s := newSearcher(&p)
	defer s.release()
	verdict, err := s.decide(ctx, plan.memory)
	if err != nil {
		return Result{}, err
	}
	if verdict != puzzle.Winnable {
		return Result{Verdict: verdict, Positions: s.positions}, nil
	}

	// Without autoplay, every card that is out takes a move to go home. With it,
	// one move may do for all.
	out := int(52 - s.start.home().count())
	fixed, fewest := out, out
	if p.Autoplay {
		fixed, fewest = 0, min(out, 1)
	}
	moves := s.replay(&p)
	optimal := len(moves) == fewest
	if !optimal && len(plan.widths) > 0 {
		h := newShortener(s, int32(len(moves)-fixed))
		defer h.release()
		if optimal, err = h.shorten(ctx, plan.widths); err != nil {
			return Result{}, err
		}
		moves = s.replay(&p)
	}
	return Result{Verdict: verdict, Moves: slices.Clone(moves), Optimal: optimal, Positions: s.positions}, nil
}

// Decide is Solve for a verdict alone. It answers Unknown once it has looked at
// about so many positions, and says how many it did.
func Decide(ctx context.Context, p Position, budget int) (verdict puzzle.Verdict, positions int, err error) {
	s := newSearcher(&p)
	defer s.release()
	s.budget = budget
	verdict, err = s.decide(ctx, planFor(puzzle.Fast).memory)
	return verdict, s.positions, err
}

// A plan is what an effort may spend. Each goes on from where a lesser one
// stops, so more effort never loses a verdict or finds a longer win.
type plan struct {
	memory int      // bytes of positions and steps, to reach a verdict
	widths []uint32 // of the beams that then shorten a win
}

var widths = []uint32{16, 400, 3000, 60_000}

// planFor leaves room for the hash table, so that a search stays within 64 MiB,
// or 256 MiB for Shortest.
func planFor(effort puzzle.Effort) plan {
	switch effort {
	case puzzle.Fast:
		return plan{52 << 20, nil}
	case puzzle.Shortest:
		return plan{104 << 20, widths}
	default:
		return plan{52 << 20, widths[:2]}
	}
}
