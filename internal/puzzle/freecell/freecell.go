// Package freecell holds the rules of FreeCell, its numbered deals and its text
// forms. The search for a win is in package solver, beneath it.
package freecell

import (
	"context"
	"encoding/json"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/params"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Kind is the puzzle's name in the API.
const Kind = "freecell"

// Puzzle is FreeCell.
type Puzzle struct{}

// About describes the puzzle.
func (Puzzle) About() puzzle.About {
	return puzzle.About{
		Kind: Kind,
		Name: "FreeCell",
		Rules: "Move every card to the four foundations, which are built up by suit from ace to king. " +
			"Columns are built down in alternating colours, an empty column takes any card, and a free cell holds one card. " +
			"A sorted run moves as one if there is room to move it card by card. Cards do not leave a foundation.",
		DefaultSetup: json.RawMessage(`{"kind":"freecell","dealer":"microsoft","cells":4,"autoplay":"off"}`),
		Parameters:   parameters,
	}
}

const autoplayOff, autoplaySafe = "off", "safe"

var (
	dealParam     = puzzle.Parameter{Name: "deal", Title: "Deal", Type: puzzle.Integer, Min: 1, Max: Microsoft.LastDeal()}
	dealerParam   = puzzle.Parameter{Name: "dealer", Title: "Dealer", Type: puzzle.Choice, Choices: []string{string(Microsoft), string(Dotnet)}, Default: string(Microsoft)}
	cellsParam    = puzzle.Parameter{Name: "cells", Title: "Free cells", Type: puzzle.Integer, Max: maxCells, Default: defaultCells, WithPosition: true}
	autoplayParam = puzzle.Parameter{Name: "autoplay", Title: "Autoplay", Type: puzzle.Choice, Choices: []string{autoplayOff, autoplaySafe}, Default: autoplayOff, WithPosition: true}

	parameters = []puzzle.Parameter{dealParam, dealerParam, cellsParam, autoplayParam}

	toParam = puzzle.Parameter{Name: "to", Choices: []string{string(Column), string(Cell), string(Foundation)}}
)

// A setup is filled in, as Start returns it.
type setup struct {
	Kind     string `json:"kind"`
	Daily    string `json:"daily,omitempty"`
	Position string `json:"position,omitempty"`
	Deal     int64  `json:"deal,omitempty"`
	Dealer   Dealer `json:"dealer,omitempty"`
	Cells    *int   `json:"cells,omitempty"`
	Autoplay string `json:"autoplay"`
}

// Start lays out a deal, the day's deal or a position.
func (Puzzle) Start(ctx context.Context, raw json.RawMessage, entropy uint64) (puzzle.Opening, error) {
	o := params.ReadSetup(raw, Kind, parameters)
	o.OnlyWith("daily", "autoplay")
	date, day := o.Daily()
	text := o.Text("position")
	dealer := Dealer(o.Choice(dealerParam))
	number := o.Int(dealParam.UpTo(dealer.LastDeal()))
	cells := int(o.Int(cellsParam))
	filled := setup{Kind: Kind, Autoplay: o.Choice(autoplayParam)}
	err := o.Err()
	if err != nil {
		return puzzle.Opening{}, err
	}

	var s *State
	autoplay := filled.Autoplay == autoplaySafe
	switch {
	case o.Has("daily"):
		s = Microsoft.deal(dailyDeal(day), defaultCells)
		filled.Daily = date
	case o.Has("position"):
		if s, err = readTyped(text, cells, o.Has("cells")); err != nil {
			return puzzle.Opening{}, err
		}
		filled.Position, filled.Cells = s.Position(), &cells
	default:
		if !o.Has("deal") {
			if number, err = winnableDeal(ctx, dealer, cells, autoplay, entropy); err != nil {
				return puzzle.Opening{}, err
			}
		}
		s = dealer.deal(number, cells)
		filled.Deal, filled.Dealer, filled.Cells = number, dealer, &cells
	}
	s.autoplay = autoplay
	raw, err = json.Marshal(filled)
	return puzzle.Opening{Setup: raw, State: s}, err
}

const million = 1_000_000

// dailyDeal walks through the Microsoft deals between the last impossible one
// of the first million and the million's end. The stride has no factor in
// common with their number, so none comes again for 597 years.
func dailyDeal(day int) int64 {
	const first, stride = 781_949, 134_765
	return first + int64(day)*stride%(million-first+1)
}

// winnableDeal draws deals until the solver wins one. With no cells that takes
// some hundreds of draws, but such deals are decided in very few positions.
func winnableDeal(ctx context.Context, dealer Dealer, cells int, autoplay bool, entropy uint64) (int64, error) {
	for d := dice.New(entropy); ctx.Err() == nil; {
		number := int64(1 + d.Below(million))
		s := dealer.deal(number, cells)
		s.autoplay = autoplay
		solution, err := s.Solve(ctx, puzzle.Fast)
		if err != nil || solution.Verdict == puzzle.Winnable {
			return number, err
		}
	}
	return 0, ctx.Err()
}

// Rules reads the rules of play.
func (Puzzle) Rules(raw json.RawMessage) (puzzle.Rules, error) {
	var filled setup
	err := json.Unmarshal(raw, &filled)
	return rules{autoplay: filled.Autoplay == autoplaySafe}, err
}

type rules struct{ autoplay bool }

// Rules returns the rules of play.
func (s *State) Rules() puzzle.Rules { return rules{s.autoplay} }

func (r rules) Key() string {
	if r.autoplay {
		return autoplaySafe
	}
	return autoplayOff
}

func (rules) Format() int { return 1 }
func (rules) Exact() bool { return false }

// Open reads a position in the plain form, which tells the number of cells.
func (r rules) Open(position string) (puzzle.State, error) {
	s, err := readPlain(position)
	if err != nil {
		return nil, err
	}
	s.autoplay = r.autoplay
	return s, nil
}

// DecodeMove reads a move, which may leave out its index, or its destination
// altogether.
func (Puzzle) DecodeMove(raw json.RawMessage) (puzzle.Move, error) {
	o := params.Read(raw, "A freecell move", "card", "to", "index")
	o.Require("card")
	code := o.Text("card")
	card, ok := ParseCard(code)
	if !ok && o.Has("card") {
		o.Refuse("card", nil, "The member card must be a rank and a suit, such as AC, TD or KS, not %s.", refusal.Quote(code))
	}
	to := Pile(o.Choice(toParam))
	index := o.Index("index")
	if o.Has("index") && !o.Has("to") {
		o.Refuse("to", nil, `A move with an index needs "to" as well: column, cell or foundation.`)
	}
	switch {
	case o.Err() != nil:
		return nil, o.Err()
	case o.Has("index"):
		return Move{card, to, index}, nil
	case o.Has("to"):
		return looseMove{card, to}, nil
	}
	return looseMove{card: card}, nil
}
