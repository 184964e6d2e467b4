// Package engine plays games away from the server, for the npm package in
// api/js. It is the server's own game.Service over a store in memory, behind one
// call that takes JSON and returns it. It holds no rule, and knows nothing of
// the network: the package keeps its snapshots and sends its changes.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/params"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

// A request is one call. api/js/src/engine.ts says which members each
// operation takes, and which it answers with.
type request struct {
	Op  string
	ID  string
	Now int64 // in milliseconds since 1970

	Setup   json.RawMessage
	Game    json.RawMessage
	History history

	Moves    []json.RawMessage
	Notation string
	Options  json.RawMessage // an object with steps and elapsedMs, as the app gave them

	Search   search
	Solution *solution // of Search
}

// An answer has a problem, or a search that must be made first, or else what was
// asked for.
type answer struct {
	Problem *view.Problem `json:"problem,omitempty"`
	Search  *search       `json:"search,omitempty"`

	Game     *view.Game        `json:"game,omitempty"`
	History  *history          `json:"history,omitempty"`
	Played   []json.RawMessage `json:"played,omitempty"` // the new moves, in full
	Hint     *view.Hint        `json:"hint,omitempty"`
	Outlook  *view.Outlook     `json:"outlook,omitempty"`
	Solution *solution         `json:"solution,omitempty"`
	Puzzles  []view.Puzzle     `json:"puzzles,omitempty"`
}

// An Engine holds the games that were loaded into it. It takes one call at a time.
type Engine struct {
	puzzles  []puzzle.Puzzle
	store    *memoryStore
	searches *searches
	games    *game.Service
	now      time.Time // of the call in hand
}

// New returns an engine that holds no game.
func New(puzzles []puzzle.Puzzle) *Engine {
	e := &Engine{puzzles: puzzles, store: newMemoryStore(), searches: newSearches()}
	e.games = e.service(e.store, e.searches)
	return e
}

func (e *Engine) service(store game.Store, solvers game.Solvers) *game.Service {
	return game.NewService(game.Config{Store: store, Solvers: solvers, Puzzles: e.puzzles, Now: func() time.Time { return e.now }})
}

// Call answers a request. Both are JSON.
func (e *Engine) Call(input []byte) []byte {
	a, err := e.answer(context.Background(), input)
	if need, ok := errors.AsType[*searchNeededError](err); ok {
		a = answer{Search: &need.search}
	} else if err != nil {
		a = answer{Problem: new(problem(err))}
	}
	output, err := json.Marshal(a)
	if err != nil {
		output, _ = json.Marshal(answer{Problem: new(problem(err))}) // it holds only text
	}
	return output
}

// problem names the cause of an internal error too, since there is no log to look in.
func problem(err error) view.Problem {
	if refusal.CodeOf(err) == "" {
		err = refusal.New(refusal.Internal, "The engine failed: %v.", err)
	}
	return view.OfError(err)
}

func (e *Engine) answer(ctx context.Context, input []byte) (a answer, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause) // or every game in the page would end with this one
		}
	}()
	var r request
	if err := json.Unmarshal(input, &r); err != nil {
		return a, refusal.Member("", "The request cannot be read: %v.", err)
	}
	e.now = time.UnixMilli(r.Now)
	id, _ := game.ParseID(r.ID) // what is not an id is the zero one, which no game has
	if r.Solution != nil {
		if err := e.learn(r.Search, *r.Solution); err != nil {
			return a, err
		}
	}
	switch r.Op {
	case "puzzles":
		return answer{Puzzles: view.OfPuzzles(e.puzzles).Items}, nil
	case "start":
		return e.start(ctx, id, r.Setup)
	case "search":
		found, err := e.search(ctx, r.Search, r.Setup)
		return answer{Solution: found}, err
	case "load":
		if err := e.load(id, r.Game, r.History); err != nil {
			return a, err
		}
		return e.read(ctx, id)
	case "unload":
		return a, e.store.DeleteGame(ctx, id, 0)
	case "outlook":
		outlook, err := e.games.Outlook(ctx, id)
		return answer{Outlook: new(view.OfOutlook(outlook))}, err
	case "hint":
		return e.hint(ctx, id)
	}
	return e.change(ctx, id, r)
}

// start lays a game out, with whatever solving that takes, and does not keep it.
func (e *Engine) start(ctx context.Context, id game.ID, setup json.RawMessage) (answer, error) {
	store := newMemoryStore()
	result, err := e.service(store, inPlace{}).Create(ctx, game.NewGame{ID: id, Setup: setup})
	if err != nil {
		return answer{}, err
	}
	return store.show(result), nil
}

func (e *Engine) read(ctx context.Context, id game.ID) (answer, error) {
	g, err := e.games.Get(ctx, id)
	if err != nil {
		return answer{}, err
	}
	return e.store.show(game.Result{Game: g}), nil
}

func (e *Engine) hint(ctx context.Context, id game.ID) (answer, error) {
	hint, err := e.games.Hint(ctx, id, game.ID{})
	if err != nil {
		return answer{}, err
	}
	a, err := e.read(ctx, id)
	a.Hint = new(view.OfHint(hint))
	return a, err
}

var (
	stepsOption   = puzzle.Parameter{Name: "steps", Default: 1, Min: 1, Max: params.MaxInt}
	elapsedOption = puzzle.Parameter{Name: "elapsedMs", Max: params.MaxInt}
)

func (e *Engine) change(ctx context.Context, id game.ID, r request) (answer, error) {
	options := params.Read(r.Options, "A change", stepsOption.Name, elapsedOption.Name)
	steps := int(min(options.Int(stepsOption), game.MaxMovesPerGame))
	req := game.Request{Game: id}
	if options.Has(elapsedOption.Name) {
		req.ElapsedMs = new(options.Int(elapsedOption))
	}
	err := options.Err()
	if err != nil {
		return answer{}, err
	}
	var result game.Result
	switch r.Op {
	case "moves":
		result, err = e.games.Play(ctx, req, game.Batch{Moves: r.Moves, Notation: r.Notation})
	case "undo":
		result, err = e.games.Undo(ctx, req, steps)
	case "redo":
		result, err = e.games.Redo(ctx, req, steps)
	case "restart":
		result, err = e.games.Restart(ctx, req)
	case "rewind":
		result, err = e.games.Rewind(ctx, req)
	case "report":
		result, err = e.games.Report(ctx, req)
	default:
		err = fmt.Errorf("there is no operation %q", r.Op)
	}
	if err != nil {
		return answer{}, err
	}
	a := e.store.show(result)
	if r.Op == "moves" {
		a.Played = view.Each(e.store.games[id].played, func(m game.Move) json.RawMessage { return m.Move })
	}
	return a, nil
}
