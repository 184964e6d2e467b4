// Package puzzle defines what a puzzle must do to be played through the API.
//
// A puzzle knows its rules, its text forms and how to solve itself. It knows
// nothing of HTTP, SQL or the clock, and nothing of undo, hints or players:
// package game builds those once, for every puzzle, from what is here.
package puzzle

import (
	"context"
	"encoding/json"
	"iter"

	"github.com/puzzled/puzzled/internal/message"
)

// A Puzzle is one kind of game. Its methods report bad input as a
// *refusal.Error, and are safe for concurrent use.
type Puzzle interface {
	About() About

	// Start lays out the board that setup asks for. Random choices are made from
	// entropy alone.
	Start(ctx context.Context, setup json.RawMessage, entropy uint64) (Opening, error)

	// Rules reads the rules of play from a setup that Start filled in, in this
	// release or an earlier one. It runs whenever a game is read from the store.
	Rules(setup json.RawMessage) (Rules, error)

	// DecodeMove reads one move from JSON that has been parsed into maps and slices.
	// Pointers in its refusals start at the move itself.
	DecodeMove(value any) (Move, error)
}

// An Opening is the board that a setup gives.
type Opening struct {
	// Setup has the defaults and random choices filled in. It gives the same
	// board for ever.
	Setup json.RawMessage
	State State
	// Drawn names the member that was left out and drawn at random, if one was.
	Drawn string
	// Warnings are sentences about a text that has two readings: how it was
	// read, and how to get the other.
	Warnings []string
}

// Rules are one choice of a puzzle's rules of play, as a comparable value.
type Rules interface {
	// Key is equal for equal rules, and differs for any others. It is stored,
	// so it never changes. What a position shows by itself may be left out.
	Key() string
	// Format is the first storage format whose servers know these rules. During
	// an upgrade it keeps an older server from playing them as other rules.
	Format() int
	// Exact promises that Solve always decides, quickly, and always finds a
	// shortest solution, whatever the effort. Games under such rules have a par,
	// and their reviews show detours.
	Exact() bool
	// Open turns State.Position back into a state.
	Open(position string) (State, error)
}

// A State is a position together with the rules it is played under. It never
// changes: a move makes a new one.
type State interface {
	Rules() Rules
	// Position is the state's one plain text form.
	Position() string
	// Board marshals to the JSON that a frontend draws.
	Board() any
	// Won reports whether the puzzle is solved.
	Won() bool
	// Stuck says why no progress can be made, or is empty. It is quick, never
	// wrong, and empty for a won state.
	Stuck() StuckReason
	// Moves lists every legal move in full, and none once the state is won.
	Moves() []Move
	// ReadNotation reads moves that begin at this state, as people type them.
	ReadNotation(text string) ([]Move, error)
	// Play makes a move, or names the rule that it breaks.
	Play(Move) (Step, error)
	// Describe tells the player to make a legal move. The key is KIND.hint.NAME. A
	// review recommends the move with KIND.mistake.NAME and the same params.
	Describe(Move) message.Message
	// Narrate says what a step from this state does, in words that a screen reader
	// can speak. No two of a state's moves get the same words.
	Narrate(Step) message.Message
	// Explain gives the reason for the first move of a win from this state. It
	// runs for every hint, so it takes microseconds.
	Explain(Win) Reason
	// Solve looks for a win. The same state and effort always give the same
	// answer, and more effort never turns a verdict into Unknown. It fails only
	// when ctx ends.
	Solve(ctx context.Context, effort Effort) (Solution, error)
}

// A Win is the moves that solve a state.
type Win struct {
	First  Move
	Later  iter.Seq[Move] // decoded as they are read, so read no more than you need
	Length int            // with the first
}

// A Reason is what a hint teaches. It is read from the win or proved, never guessed.
type Reason struct {
	Why  message.Message // zero if nothing true and useful can be said
	Goal any             // marshals to what the win achieves next, or is nil
}

// A Finisher is a State that can tell when only a formality is left.
type Finisher interface {
	// Finish returns the moves that win without any thought, or none.
	Finish() []Move
}

// An Adapter is a State whose hints leave the player a choice that makes no difference,
// such as which free cell to use. Positions that differ only by such choices are alike.
type Adapter interface {
	// Adapt takes a win from a start under the same rules. It finds a position on the way that
	// is like this one, and returns the moves that do from here what the win does from there.
	// No two positions on their way are alike. It returns none if it finds no such position.
	Adapt(start State, win []Move) []Move
}

// A Move is a value of a type that its puzzle defines. Moves that come from a
// player may leave out what the state can supply. Those that come from a State
// are written in full: they are comparable, and marshal to JSON that
// DecodeMove reads.
type Move any

// A Step is a move that was made.
type Step struct {
	Move     Move // in full
	Notation string
	Effects  []Effect // in order, automatic ones included
	State    State    // after the move
}

// An Effect is one thing that a move did to the board. It marshals to the JSON
// that a frontend animates.
type Effect interface {
	// Reversed is the effect that takes this one back.
	Reversed() Effect
}

// A StuckReason says why a game that is not won cannot go anywhere.
type StuckReason string

// The reasons for being stuck.
const (
	NoMoves   StuckReason = "no-moves"
	OnlyLoops StuckReason = "only-loops"
)

// Effort says how hard to look for a short solution.
type Effort string

// The efforts, from least to most.
const (
	Fast     Effort = "fast"
	Short    Effort = "short"
	Shortest Effort = "shortest"
)

// A Verdict says whether a state can be won. It is never a guess.
type Verdict string

// The verdicts.
const (
	Winnable   Verdict = "winnable"   // a solution was found
	Unwinnable Verdict = "unwinnable" // proved
	Unknown    Verdict = "unknown"    // the budget ran out
)

// A Solution is a solver's answer.
type Solution struct {
	Verdict Verdict
	Moves   []Move // the win, if the verdict is Winnable
	Optimal bool   // proved to be a shortest win
	// Work counts the positions or candidates that were looked at, so that
	// callers who solve many states can keep to a budget without a clock.
	Work int
}
