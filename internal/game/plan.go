package game

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A Plan is the win that a game's hints follow.
type Plan struct {
	Position string            `json:"position"` // where it begins
	Moves    []json.RawMessage `json:"moves"`
	Optimal  bool              `json:"optimal"`
	// Digests has the digest of the position before each move, so that a hint finds
	// its place without a replay. The plans of releases 1 and 2 have none.
	Digests []byte `json:"digests,omitempty"`
}

// digestSize is in bytes. Two positions share a digest by a chance of about 1 in 2^64.
// Stored plans depend on this number: it cannot change.
const digestSize = 8

// digest uses FNV because a hash from package crypto would add 70 KB to the engine's download.
func digest(s puzzle.State) []byte {
	hash := fnv.New64a()
	hash.Write([]byte(s.Position()))
	return hash.Sum(nil)
}

// newPlan leaves out any loop in a win. The hints would skip it, and so reach a goal sooner than they say.
func newPlan(state puzzle.State, win puzzle.Solution) (*Plan, error) {
	plan := &Plan{Position: state.Position(), Optimal: win.Optimal}
	if adapter, ok := state.(puzzle.Adapter); ok && len(win.Moves) > 0 {
		// A loop may also end in a position that is only like its first.
		if win.Moves = adapter.Adapt(state, win.Moves); len(win.Moves) == 0 {
			return nil, internal("a solver's win", errors.New("its moves do not win"))
		}
	}
	for _, move := range win.Moves {
		here := digest(state)
		if visited := lastVisit(plan.Digests, here); visited >= 0 {
			plan.Moves, plan.Digests = plan.Moves[:visited], plan.Digests[:visited*digestSize]
		}
		stored, err := json.Marshal(move)
		if err != nil {
			return nil, err
		}
		step, err := state.Play(move)
		if err != nil {
			return nil, internal("a solver's move", err)
		}
		plan.Moves = append(plan.Moves, stored)
		plan.Digests = append(plan.Digests, here...)
		state = step.State
	}
	return plan, nil
}

// lastVisit returns the index of the last move that is made from a position, or -1. A plan
// that a release stored may have a loop, and taking the last visit cuts that out.
func lastVisit(digests, wanted []byte) int {
	i := len(digests)/digestSize - 1
	for i >= 0 && !bytes.HasPrefix(digests[i*digestSize:], wanted) {
		i--
	}
	return i
}

// planFrom returns what the game's plan has left at a state. That has no moves if the
// plan passes neither through the state nor through one like it.
func (s *Service) planFrom(ctx context.Context, g *Game, from puzzle.State) (advice, error) {
	if g.HintsUsed == 0 { // only a hint stores a plan
		return advice{}, nil
	}
	plan, err := s.store.Plan(ctx, g.ID)
	if err != nil || plan == nil {
		return advice{}, err
	}
	digests, err := g.digestsOf(plan)
	if err != nil {
		return advice{}, err
	}
	var moves []json.RawMessage
	if i := lastVisit(digests, digest(from)); i >= 0 {
		moves = plan.Moves[i:]
	} else if adapter, ok := from.(puzzle.Adapter); ok {
		moves, err = g.adapt(plan, adapter)
	}
	if len(moves) == 0 {
		return advice{}, err
	}
	return advice{verdict: puzzle.Winnable, moves: moves, optimal: plan.Optimal}, nil
}

// adapt returns a plan's win for a state that is like one on the plan, and no moves for any other.
// The result does not replace the plan, because after an undo the hints need the plan's earlier moves.
func (g *Game) adapt(plan *Plan, state puzzle.Adapter) ([]json.RawMessage, error) {
	start, err := g.open(plan.Position)
	if err != nil {
		return nil, err
	}
	win := make([]puzzle.Move, len(plan.Moves))
	for i, stored := range plan.Moves {
		if win[i], err = g.decodeStored(stored); err != nil {
			return nil, err
		}
	}
	win = state.Adapt(start, win)
	moves := make([]json.RawMessage, len(win))
	for i, move := range win {
		if moves[i], err = json.Marshal(move); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

// digestsOf replays a plan that was stored without its digests.
func (g *Game) digestsOf(plan *Plan) (digests []byte, err error) {
	if len(plan.Digests) == len(plan.Moves)*digestSize {
		return plan.Digests, nil
	}
	state, err := g.open(plan.Position)
	if err != nil {
		return nil, err
	}
	for _, move := range plan.Moves {
		step, err := g.playStored(state, move)
		if err != nil {
			return nil, err
		}
		digests = append(digests, digest(state)...)
		state = step.State
	}
	return digests, nil
}

// followPlan returns the rest of the game's plan from a state, or the verdict
// Unknown if the plan passes neither through it nor through one like it.
func (s *Service) followPlan(ctx context.Context, g *Game, state puzzle.State) (puzzle.Solution, error) {
	win, err := s.planFrom(ctx, g, state)
	if len(win.moves) == 0 {
		return puzzle.Solution{Verdict: puzzle.Unknown}, err
	}
	solution := puzzle.Solution{Verdict: puzzle.Winnable, Optimal: win.optimal}
	for _, move := range win.moves {
		step, err := g.playStored(state, move)
		if err != nil {
			return puzzle.Solution{}, err
		}
		solution.Moves = append(solution.Moves, step.Move)
		state = step.State
	}
	return solution, nil
}
