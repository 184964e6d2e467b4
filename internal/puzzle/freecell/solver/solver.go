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
	Index uint8 // of the column or cell, or the suit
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
	l := limitsOf(effort)
	s := newSearcher(&p)
	defer s.release()
	verdict, err := s.decide(ctx, l)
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
	moves := s.transcribe(&p).dugWin()
	optimal := len(moves) == fewest
	if !optimal && len(l.widths) > 0 {
		cost := int32(len(moves) - fixed)
		h := newShortener(s, cost)
		defer h.release()
		if optimal, err = h.shorten(ctx, l.widths); err != nil {
			return Result{}, err
		}
		if h.best < cost {
			moves = s.transcribe(&p).beamWin(h.rule)
		}
	}
	return Result{Verdict: verdict, Moves: slices.Clone(moves), Optimal: optimal, Positions: s.positions}, nil
}

// Decide is Solve for a verdict alone, and gives up sooner: once it has looked at
// budget positions. It says how many it did look at. A verdict other than Unknown
// is the one that Solve gives.
func Decide(ctx context.Context, p Position, budget int) (verdict puzzle.Verdict, positions int, err error) {
	if err := ctx.Err(); err != nil {
		return puzzle.Unknown, 0, err
	}
	l := limitsOf(puzzle.Fast)
	l.positions = min(l.positions, budget)
	s := newSearcher(&p)
	defer s.release()
	verdict, err = s.decide(ctx, l)
	return verdict, s.positions, err
}

// limits are what an effort may spend. Each goes on from where a lesser one
// stops, so more effort never loses a verdict or finds a longer win.
type limits struct {
	positions int      // to look at, for a verdict
	records   uint32   // positions to keep at once, for a verdict
	memory    int      // bytes of positions and waiting choices, for a verdict
	widths    []uint32 // of the beams that then shorten a win
}

// keeping is the limits, for a search that may keep only so many positions.
func (l limits) keeping(records uint32) limits {
	l.records = records
	return l
}

var widths = []uint32{16, 400, 3000, 60_000}

// limitsOf leaves room for the hash table, so that a search stays within 64 MiB,
// or 256 MiB for Shortest.
func limitsOf(effort puzzle.Effort) limits {
	switch effort {
	case puzzle.Fast:
		return limits{8 << 20, 1 << 20, 52 << 20, nil}
	case puzzle.Shortest:
		return limits{32 << 20, 2 << 20, 104 << 20, widths}
	default:
		return limits{8 << 20, 1 << 20, 52 << 20, widths[:2]}
	}
}
