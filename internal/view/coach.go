package view

import (
	"encoding/json"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// An Outlook says whether a game can still be won.
type Outlook struct {
	Verdict      puzzle.Verdict `json:"verdict"`
	Version      int64          `json:"version"`
	LastWinnable *int           `json:"lastWinnableMove,omitempty"`
}

// OfOutlook shows an outlook.
func OfOutlook(o game.Outlook) Outlook { return Outlook(o) }

// A Hint is an outlook with the next move.
type Hint struct {
	Outlook
	Move puzzle.Move `json:"move,omitempty"`
	Sentence
	Why        string           `json:"why,omitempty"`
	WhyMessage *message.Message `json:"whyMessage,omitempty"`
	Goal       any              `json:"goal,omitempty"`
	MovesToWin *int             `json:"movesToWin,omitempty"`
	Optimal    *bool            `json:"optimal,omitempty"`
	HintsUsed  int              `json:"hintsUsed"`
	Assisted   bool             `json:"assisted"`
}

// Hint shows a hint.
func (w Wording) Hint(h game.Hint) Hint {
	v := Hint{
		Outlook: OfOutlook(h.Outlook), Move: h.Move, Sentence: w.Sentence(h.Message), HintsUsed: h.HintsUsed, Assisted: h.Assisted,
		Why: w.catalog.Text(h.Reason.Why), WhyMessage: optional(h.Reason.Why), Goal: h.Reason.Goal,
	}
	if h.Verdict == puzzle.Winnable {
		v.MovesToWin, v.Optimal = &h.MovesToWin, &h.Optimal
	}
	return v
}

// A Solution is a solver's answer for a game or a setup.
type Solution struct {
	Verdict  puzzle.Verdict  `json:"verdict"`
	Moves    []puzzle.Move   `json:"moves"`
	Notation string          `json:"notation"`
	Optimal  bool            `json:"optimal"`
	Version  int64           `json:"version,omitempty"`
	Setup    json.RawMessage `json:"setup,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
}

// OfSolution shows a solution.
func OfSolution(s game.Solution) Solution {
	return Solution{
		Verdict: s.Verdict, Moves: orEmpty(s.Moves), Notation: s.Notation, Optimal: s.Optimal,
		Version: s.Version, Setup: s.Setup, Warnings: s.Warnings,
	}
}

// A Review lists a game's mistakes.
type Review struct {
	Mistakes []Mistake `json:"mistakes"`
	Complete bool      `json:"complete"`
}

// A Mistake is a move for which there was a better one.
type Mistake struct {
	Number int         `json:"number"`
	Move   puzzle.Move `json:"move"`
	Cost   game.Cost   `json:"cost"`
	Better puzzle.Move `json:"better"`
	Sentence
	Board any `json:"board"`
}

// Review shows a review.
func (w Wording) Review(r game.Review) Review {
	return Review{Mistakes: Each(r.Mistakes, w.Mistake), Complete: r.Complete}
}

// Mistake shows one mistake of a review.
func (w Wording) Mistake(m game.Mistake) Mistake {
	return Mistake{Number: m.Number, Move: m.Move, Cost: m.Cost, Better: m.Better, Sentence: w.Sentence(m.Message), Board: m.Before.Board()}
}
