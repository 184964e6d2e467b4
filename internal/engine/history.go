package engine

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/view"
)

// A history is what it takes to play on, beside the game as the API shows it.
// Pages store it, so its members are a format.
type history struct {
	Start         string     `json:"start"` // the position before any move
	Line          string     `json:"line"`  // in notation, with the moves that wait for redo
	HintedVersion int64      `json:"hintedVersion,omitempty"`
	Plan          *game.Plan `json:"plan,omitempty"`
}

// show answers with a game that the store holds, and its history.
func (s *memoryStore) show(result game.Result) answer {
	g := s.games[result.ID]
	line := strings.Join(view.Each(g.line, func(m game.Move) string { return m.Notation }), " ")
	return answer{
		Game:    view.OfResult(result),
		History: &history{Start: result.Start, Line: line, HintedVersion: result.HintedVersion, Plan: g.plan},
	}
}

// load holds a game that this engine, another one or the server has shown.
func (e *Engine) load(id game.ID, shown json.RawMessage, h history) error {
	// A view.Summary's members have the names of a Record's fields. Only the id's type differs.
	var summary struct {
		game.Record
		ID string
	}
	if err := json.Unmarshal(shown, &summary); err != nil {
		return err
	}
	r := summary.Record
	r.ID, r.Start, r.HintedVersion = id, h.Start, h.HintedVersion
	if r.Best != nil {
		r.BestKept = *r.Best // or the service would look for that line, to keep it
	}
	rules, err := e.games.RulesOf(&r)
	if err != nil {
		return err
	}
	var known []game.Move
	if held := e.store.games[id]; held != nil && held.record.Start == h.Start {
		known = held.line
	}
	line, err := readLine(rules, h, known)
	if err != nil {
		return errors.New("a game's history was refused: " + err.Error()) // not wrapped: the caller is not to blame
	}
	if r.LineLength = len(line); r.MoveCount > r.LineLength {
		return errors.New("a game has more moves than its history")
	}
	e.store.put(&heldGame{record: r, line: line, plan: h.Plan})
	return nil
}

// readLine plays a history's line, and gives every move that it plays a
// checkpoint. It skips what the line shares with a known one, so following
// another tab costs a few moves however long the game.
func readLine(rules puzzle.Rules, h history, known []game.Move) ([]game.Move, error) {
	position, unread, shared := h.Start, h.Line+" ", 0
	rest := unread
	for _, m := range known {
		var same bool
		if rest, same = strings.CutPrefix(rest, m.Notation+" "); !same {
			break
		}
		if m.Checkpoint != "" {
			position, unread, shared = m.Checkpoint, rest, m.Number
		}
	}
	line := known[:shared:shared]
	if strings.TrimSpace(unread) == "" {
		return line, nil
	}
	state, err := rules.Open(position)
	if err != nil {
		return nil, err
	}
	moves, err := state.ReadNotation(unread)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		step, err := state.Play(move)
		if err != nil {
			return nil, err
		}
		state = step.State
		played := game.Move{Number: len(line) + 1, Notation: step.Notation, Checkpoint: state.Position()}
		if played.Move, err = json.Marshal(step.Move); err != nil {
			return nil, err
		}
		line = append(line, played)
	}
	return line, nil
}
