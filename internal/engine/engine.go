// Package engine plays games away from the server, for the npm package in
// api/js. It is the server's own game.Service over a store in memory, behind one
// call that takes JSON and returns it. It holds no rule, and knows nothing of
// the network: the package keeps its snapshots and sends its changes.
package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/params"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

// A request is one call. api/js/src/local-rules.ts shows which members each
// operation takes, and which it answers with.
type request struct {
	Op  string
	Now int64 // in milliseconds since 1970

	// Each of these, if it is given, takes the place of the one that the engine holds.
	Catalog json.RawMessage
	Game    json.RawMessage
	History history

	ID    string
	Setup json.RawMessage

	Moves    []any
	Notation string
	Options  map[string]any // steps, elapsedMs and hintsUsed, as the app gave them

	SolutionShown bool

	Games, Setups []json.RawMessage
	Played        []played
	StreakGraceMs int64
}

// An answer has a problem, or else the game as the call left it, what was asked for, or both.
type answer struct {
	Problem *view.Problem `json:"problem,omitempty"`
	Game    *view.Game    `json:"game,omitempty"`
	History *history      `json:"history,omitempty"`
	Value   any           `json:"value,omitempty"`
}

// An Engine holds one game, the last that it was given. It takes one call at a time.
type Engine struct {
	puzzles []puzzle.Puzzle
	store   *memoryStore
	games   *game.Service
	in      view.Wording
	now     time.Time         // of the call in hand
	keys    map[string]string // of puzzles, by setup
}

// New returns an engine that holds no game, and words its sentences in English.
func New(puzzles []puzzle.Puzzle) *Engine {
	e := &Engine{puzzles: puzzles, store: &memoryStore{}, in: view.In(message.English()), keys: map[string]string{}}
	e.games = game.NewService(game.Config{Store: e.store, Solvers: game.InPlace{}, Puzzles: puzzles, Now: func() time.Time { return e.now }})
	return e
}

// Call answers a request. Both are JSON.
func (e *Engine) Call(input []byte) []byte {
	a, err := e.answer(context.Background(), input)
	if err != nil {
		a = e.refuse(err)
	}
	output, err := json.Marshal(a)
	if err != nil {
		output, _ = json.Marshal(e.refuse(err)) // it holds only text
	}
	return output
}

// refuse names the cause of an internal error too, since there is no log to look in.
func (e *Engine) refuse(err error) answer {
	if refusal.CodeOf(err) == "" {
		err = refusal.New(refusal.Internal, "The engine failed: %v.", err)
	}
	return answer{Problem: new(e.in.Problem(err))}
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
	if err := e.takeIn(r); err != nil {
		return a, err
	}
	switch r.Op {
	case "puzzles":
		return answer{Value: e.in.Puzzles(e.puzzles).Items}, nil
	case "statistics":
		return answer{Value: e.statistics(r)}, nil
	case "progress":
		a.Value, err = e.progress(ctx, r)
		return a, err
	case "foresee":
		return answer{Value: e.foresee(ctx, r)}, nil
	case "start":
		id, _ := game.ParseID(r.ID)
		result, err := e.games.Create(ctx, game.NewGame{ID: id, Setup: r.Setup})
		if err != nil {
			return a, err
		}
		return e.store.show(result), nil
	case "moves", "undo", "redo", "restart", "rewind", "report":
		return e.change(ctx, r)
	}
	value, err := e.ask(ctx, r)
	if err != nil {
		return a, err
	}
	g, err := e.games.Get(ctx, e.store.record.ID) // a hint or a solution has changed its score
	if err != nil {
		return a, err
	}
	a = e.store.show(game.Result{Game: g})
	a.Value = value
	return a, nil
}

func (e *Engine) takeIn(r request) error {
	e.now = time.UnixMilli(r.Now)
	if r.Catalog != nil {
		catalog, err := message.Parse(r.Catalog)
		if err != nil {
			return err
		}
		e.in = view.In(catalog)
	}
	if r.Game != nil {
		return e.load(r.Game, r.History)
	}
	return nil
}

// ask answers a question about the game.
func (e *Engine) ask(ctx context.Context, r request) (any, error) {
	id, owner := e.store.record.ID, e.store.record.Owner
	switch r.Op {
	case "read":
		return nil, nil
	case "outlook":
		outlook, err := e.games.Outlook(ctx, id)
		return view.OfOutlook(outlook), err
	case "hint":
		hint, err := e.games.Hint(ctx, id, owner)
		if err != nil {
			return nil, err
		}
		return e.in.Hint(hint), nil
	case "solution":
		solution, err := e.games.Solve(ctx, id, owner, puzzle.Short)
		return view.OfSolution(solution), err
	case "review":
		review, err := e.games.Review(ctx, id)
		return e.in.Review(review), err
	case "transcript":
		return e.games.Transcript(ctx, id, game.StandingLine)
	case "describe":
		g, err := e.games.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		narration, err := g.Narrate(r.Moves[0])
		if err != nil {
			return nil, err
		}
		return e.in.Sentence(narration).Text, nil
	}
	return nil, fmt.Errorf("there is no operation %q", r.Op)
}

var (
	stepsOption   = puzzle.Parameter{Name: "steps", Default: 1, Min: 1, Max: params.MaxInt}
	elapsedOption = puzzle.Parameter{Name: "elapsedMs", Max: params.MaxInt}
	hintsOption   = puzzle.Parameter{Name: "hintsUsed", Max: params.MaxInt}
)

// change answers with the new moves, in full, as its value.
func (e *Engine) change(ctx context.Context, r request) (answer, error) {
	options := params.Read(r.Options, "A change", stepsOption.Name, elapsedOption.Name, hintsOption.Name)
	req := game.Request{Game: e.store.record.ID, Player: e.store.record.Owner}
	req.Type, req.Batch = game.ChangeType(r.Op), game.Batch{Moves: r.Moves, Notation: r.Notation}
	req.Steps = int(min(options.Int(stepsOption), game.MaxMovesPerGame))
	req.HintsUsed, req.SolutionShown = int(options.Int(hintsOption)), r.SolutionShown
	if options.Has(elapsedOption.Name) {
		req.ElapsedMs = new(options.Int(elapsedOption))
	}
	if err := options.Err(); err != nil {
		return answer{}, err
	}
	e.store.played = nil
	result, err := e.games.Change(ctx, req)
	if err != nil {
		return answer{}, err
	}
	a := e.store.show(result)
	a.Value = view.Each(e.store.played, func(m game.Move) json.RawMessage { return m.Move })
	return a, nil
}
