package engine

import (
	"context"
	"encoding/json"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// The engine that holds the games runs on the page's own thread, so it never
// solves. A call that needs a solution changes nothing, and answers with the
// search to make. The package has an engine in a worker make it, and repeats the
// call with the solution. The last repeat finds all that it needs, and so a hint
// or a rewind happens at one instant, to the game as it then stands.

// A search names one solve.
type search struct {
	Kind     string        `json:"kind"`
	Rules    string        `json:"rules"` // their key
	Position string        `json:"position"`
	Effort   puzzle.Effort `json:"effort"`
}

// A solution is a puzzle.Solution on its way from one engine to another.
type solution struct {
	Verdict puzzle.Verdict    `json:"verdict"`
	Moves   []json.RawMessage `json:"moves"`
	Optimal bool              `json:"optimal"`
}

type searchNeededError struct{ search search }

func (*searchNeededError) Error() string { return "a search is needed" }

// inPlace is the game.Solvers that does the work itself.
type inPlace struct{}

func (inPlace) Solve(ctx context.Context, _ string, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error) {
	return state.Solve(ctx, effort)
}

func (inPlace) Run(ctx context.Context, _ game.Task, job func(context.Context) error) error {
	return job(ctx)
}

// searches is the game.Solvers that only remembers what another engine found.
type searches struct {
	inPlace
	made *lru.Cache[search, puzzle.Solution]
}

// searchesKept is far more than one call needs: a rewind of the longest game takes about 20.
const searchesKept = 256

func newSearches() *searches {
	made, _ := lru.New[search, puzzle.Solution](searchesKept) // fails only for a size below 1
	return &searches{made: made}
}

func (s *searches) Solve(_ context.Context, kind string, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error) {
	wanted := search{Kind: kind, Rules: state.Rules().Key(), Position: state.Position(), Effort: effort}
	if found, ok := s.made.Get(wanted); ok {
		return found, nil
	}
	return puzzle.Solution{}, &searchNeededError{wanted}
}

// search makes a search, under the rules of a filled-in setup.
func (e *Engine) search(ctx context.Context, s search, setup json.RawMessage) (*solution, error) {
	rules, err := e.games.RulesOf(&game.Record{Kind: s.Kind, Setup: setup})
	if err != nil {
		return nil, err
	}
	state, err := rules.Open(s.Position)
	if err != nil {
		return nil, err
	}
	found, err := state.Solve(ctx, s.Effort)
	if err != nil {
		return nil, err
	}
	written := &solution{Verdict: found.Verdict, Optimal: found.Optimal, Moves: make([]json.RawMessage, len(found.Moves))}
	for i, move := range found.Moves {
		if written.Moves[i], err = json.Marshal(move); err != nil {
			return nil, err
		}
	}
	return written, nil
}

// learn remembers the solution that another engine found.
func (e *Engine) learn(s search, written solution) (err error) {
	for _, p := range e.puzzles {
		if p.About().Kind != s.Kind {
			continue
		}
		found := puzzle.Solution{Verdict: written.Verdict, Optimal: written.Optimal, Moves: make([]puzzle.Move, len(written.Moves))}
		for i, move := range written.Moves {
			if found.Moves[i], err = p.DecodeMove(move); err != nil {
				return err
			}
		}
		e.searches.made.Add(s, found)
		return nil
	}
	return fmt.Errorf("there is no puzzle %q", s.Kind)
}
