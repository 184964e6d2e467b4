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

// planOf returns a game's plan, or nil.
func (s *Service) planOf(ctx context.Context, g *Game) (*Plan, error) {
	if g.HintsUsed == 0 { // only a hint stores a plan
		return nil, nil
	}
	return s.store.Plan(ctx, g.ID)
}

// restOf returns what a plan has left at a state. That has no moves if the plan is
// nil, or does not pass through the state.
func (g *Game) restOf(plan *Plan, from puzzle.State) (advice, error) {
	if plan == nil {
		return advice{}, nil
	}
	digests, err := g.digestsOf(plan)
	if err != nil {
		return advice{}, err
	}
	if i := lastVisit(digests, digest(from)); i >= 0 {
		return advice{verdict: puzzle.Winnable, moves: plan.Moves[i:], optimal: plan.Optimal}, nil
	}
	return advice{}, nil
}

// adapt returns a plan's win for a state that is like one on the plan, as a puzzle.Adapter
// sees it. For any other state, the verdict is Unknown.
func (g *Game) adapt(plan *Plan, state puzzle.State) (puzzle.Solution, error) {
	unknown := puzzle.Solution{Verdict: puzzle.Unknown}
	adapter, ok := state.(puzzle.Adapter)
	if !ok || plan == nil {
		return unknown, nil
	}
	start, err := g.open(plan.Position)
	if err != nil {
		return unknown, err
	}
	win := make([]puzzle.Move, len(plan.Moves))
	for i, stored := range plan.Moves {
		if win[i], err = g.decodeStored(stored); err != nil {
			return unknown, err
		}
	}
	if win = adapter.Adapt(start, win); len(win) == 0 {
		return unknown, nil
	}
	return puzzle.Solution{Verdict: puzzle.Winnable, Moves: win, Optimal: plan.Optimal}, nil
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
	plan, err := s.planOf(ctx, g)
	if err != nil {
		return puzzle.Solution{}, err
	}
	win, err := g.restOf(plan, state)
	if err != nil {
		return puzzle.Solution{}, err
	}
	if len(win.moves) == 0 {
		return g.adapt(plan, state)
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
