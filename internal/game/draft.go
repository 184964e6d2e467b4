package game

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A draft is a game with its whole line in memory. Any number of changes can be
// tried on it, and then be written at once or not at all.
type draft struct {
	Store // nil: of a store, a change needs only Line
	clock func() time.Time
	game  Game
	line  []Move

	changes    []FullChange    // those that were tried
	effects    []puzzle.Effect // of the last
	bestLine   string          // if one of them has made a new one
	moved, won bool            // whether one of them did
	timed      int             // how many of a request's changes lead up to its first win or its refusal
}

func (s *Service) draftOf(ctx context.Context, g *Game) (*draft, error) {
	d := &draft{clock: s.clock, game: *g}
	return d, s.eachMove(ctx, g, 1, g.LineLength, func(m Move) error {
		d.line = append(d.line, m)
		return nil
	})
}

func (d *draft) copy() *draft {
	return &draft{clock: d.clock, game: d.game, line: slices.Clone(d.line)}
}

// Line implements Store.
func (d *draft) Line(_ context.Context, _ ID, _ int64, first, last int) ([]Move, error) {
	return d.line[first-1 : last], nil
}

// service reads lines from the draft. The request has been given room for its work already.
func (d *draft) service() *Service { return &Service{store: d, solvers: InPlace{}, clock: d.clock} }

func (d *draft) place() Place {
	return Place{Notation: NotationOf(d.line), MoveCount: d.game.MoveCount}
}

// shares counts the moves at the start of the line that another draft has too.
func (d *draft) shares(other *draft) (n int) {
	for n < min(len(d.line), len(other.line)) && d.line[n].Notation == other.line[n].Notation {
		n++
	}
	return n
}

// withReports returns a copy that has taken the time and help of some changes, and none of their moves.
func (d *draft) withReports(changes []Change) *draft {
	reported := d.copy()
	for _, c := range changes {
		reported.game.accept(c.Report)
	}
	return reported
}

// goTo puts another line in place of the game's. That is no change in itself: the next one makes the new version.
func (d *draft) goTo(ctx context.Context, place Place) error {
	g := &d.game
	line, err := ReadLine(g.rules, g.Start, place.Notation, d.line)
	if err != nil {
		return refusal.Under("/from", err)
	}
	if place.MoveCount > len(line) {
		return refusal.Member("/from/moveCount", "The line has %d moves, so no more than that can stand.", len(line))
	}
	if g.FirstMoveAt == nil { // or else the line would seem to have been played when the game was made
		g.FirstMoveAt = new(d.service().now())
	}
	d.line, g.LineLength, g.MoveCount = line, len(line), place.MoveCount
	g.State, err = d.service().stateAt(ctx, g, place.MoveCount)
	return err
}

func (d *draft) makeAll(ctx context.Context, changes []Change) error {
	s, g, room := d.service(), &d.game, MaxMovesPerGame
	for i, c := range changes {
		if !d.won {
			d.timed = i + 1
		}
		var made *lineChange
		_, update, err := s.prepare(ctx, Request{Change: c}, g, func(*Game) (_ *lineChange, err error) {
			if c.Type == PlayChange {
				made, err = playOn(g, c.Batch, room)
			} else {
				made, err = s.travel(ctx, g, c, i == len(changes)-1)
			}
			return made, err
		})
		if _, ok := errors.AsType[*BatchError](err); ok { // it names a move, and no member
			return err
		}
		if err != nil {
			return refusal.Under("/changes/"+strconv.Itoa(i), err)
		}
		if made == nil {
			continue
		}
		d.moved, d.won, d.effects = true, d.won || g.Status == Won, made.effects
		if update.BestLine != "" {
			d.bestLine = update.BestLine
		}
		full := FullChange{Type: c.Type, Steps: c.Steps}
		if len(made.played) > 0 {
			d.line = append(d.line[:made.place-len(made.played)], made.played...)
			room -= len(made.played)
			full = changeOf(made.played)
		}
		d.changes = append(d.changes, full)
	}
	return nil
}

// playOn works out a change that may make up to room moves.
func playOn(g *Game, batch Batch, room int) (*lineChange, error) {
	moves, pointer, err := batch.read(g)
	if err != nil {
		return nil, err
	}
	if len(moves) == 0 || len(moves) > room {
		return nil, refusal.Member(pointer, "A change makes at least one move, and all of a request's at most %d.", MaxMovesPerGame)
	}
	c := &lineChange{place: g.MoveCount}
	return c, g.try(moves, func(e *refusal.Error) error { return e }, c.add)
}

func changeOf(moves []Move) FullChange {
	c := FullChange{Type: PlayChange, Moves: make([]json.RawMessage, len(moves))}
	for i, m := range moves {
		c.Moves[i] = m.Move
	}
	return c
}

// NotationOf writes a line as one text.
func NotationOf(line []Move) string {
	var text strings.Builder
	for _, m := range line {
		text.WriteString(" " + m.Notation)
	}
	return strings.TrimPrefix(text.String(), " ")
}

// ReadLine plays a notation from a start. It skips what that shares with a known
// line, so following a game costs a few moves however long it is.
func ReadLine(rules puzzle.Rules, start, notation string, known []Move) ([]Move, error) {
	position, unread, shared := start, notation+" ", 0
	rest := unread
	for _, m := range known {
		var same bool
		rest, same = strings.CutPrefix(rest, m.Notation+" ")
		if !same {
			break
		}
		if m.Checkpoint != "" {
			position, unread, shared = m.Checkpoint, rest, m.Number
		}
	}
	if strings.TrimSpace(unread) == "" {
		return slices.Clone(known[:shared]), nil
	}
	state, err := rules.Open(position)
	if err != nil {
		return nil, internal("a stored position", err)
	}
	c, err := playOn(&Game{Record: Record{MoveCount: shared}, State: state}, Batch{Notation: unread}, MaxMovesPerGame)
	if err != nil {
		return nil, err
	}
	return slices.Concat(known[:shared], c.played), nil
}

// InPlace is the Solvers that does all work at once, in its caller's goroutine.
type InPlace struct{}

// Solve implements Solvers.
func (InPlace) Solve(ctx context.Context, _ string, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error) {
	return state.Solve(ctx, effort)
}

// Run implements Solvers.
func (InPlace) Run(ctx context.Context, _ Task, job func(context.Context) error) error {
	return job(ctx)
}
