package freecell

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/typed"
	"github.com/puzzled/puzzled/internal/puzzle/params"
	"github.com/puzzled/puzzled/internal/refusal"
)

const autoplayOff, autoplaySafe = "off", "safe"

var (
	variantParam = puzzle.Parameter{
		Name: "variant", Type: puzzle.Choice, Choices: Variants(), Default: classic.name, WithPosition: true,
	}
	difficultyParam = puzzle.Parameter{
		Name: "difficulty", Type: puzzle.Choice, Choices: difficultyNames(),
	}
	dealParam = puzzle.Parameter{
		Name: "deal", Type: puzzle.Integer, Min: 1, Max: Microsoft.LastDeal(),
	}
	dealerParam = puzzle.Parameter{
		Name: "dealer", Type: puzzle.Choice, Choices: []string{string(Microsoft), string(Dotnet)}, Default: string(Microsoft),
	}
	columnsParam = puzzle.Parameter{
		Name: "columns", Type: puzzle.Integer, Min: minColumns, Max: maxColumns, Default: classic.rules.columnCount, WithPosition: true,
	}
	cellsParam = puzzle.Parameter{
		Name: "cells", Type: puzzle.Integer, Max: maxCells, Default: classic.rules.cellCount, WithPosition: true,
	}
	autoplayParam = puzzle.Parameter{
		Name: "autoplay", Type: puzzle.Choice, Choices: []string{autoplayOff, autoplaySafe}, Default: autoplayOff, WithPosition: true,
	}

	parameters = []puzzle.Parameter{variantParam, difficultyParam, dealParam, dealerParam, columnsParam, cellsParam, autoplayParam}
)

// A setup is filled in, as Start returns it and the store keeps it.
type setup struct {
	Kind       string `json:"kind"`
	Variant    string `json:"variant,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	Daily      string `json:"daily,omitempty"`
	Position   string `json:"position,omitempty"`
	Deal       int64  `json:"deal,omitempty"`
	Dealer     Dealer `json:"dealer,omitempty"`
	Columns    int    `json:"columns,omitempty"`
	Cells      int    `json:"cells"`
	Autoplay   string `json:"autoplay"`
}

func (f setup) json() json.RawMessage {
	raw, _ := json.Marshal(f) // strings and numbers cannot fail
	return raw
}

// Start lays out a deal, the day's deal or a position.
func (Puzzle) Start(ctx context.Context, raw json.RawMessage, entropy uint64) (puzzle.Opening, error) {
	o := params.ReadSetup(raw, Kind, parameters)
	series := readSeries(o)
	switch {
	case o.Has("daily"):
		return startDaily(o, series.rules.autoplay)
	case o.Has("position"):
		return startPosition(o, series)
	}
	return startDeal(ctx, o, series, entropy)
}

// ReadSeries reads the dealer and the rules of a setup, to deal by number.
func ReadSeries(setup json.RawMessage) (Series, error) {
	o := params.ReadSetup(setup, Kind, parameters)
	series := readSeries(o)
	return series, o.Err()
}

func readSeries(o *params.Object) Series {
	v := variantNamed(o.Choice(variantParam))
	count := func(p puzzle.Parameter, usual int) int {
		n := int(o.Int(p.Or(usual)))
		if n != usual && !v.hasPlainDeal() && !o.Has("position") {
			o.Refuse(p.Name, refusal.Params{"with": variantParam.Name, "expected": usual},
				"The variant %s has a deal of its own, which needs %d %s, not %d; leave %[3]s out.", v.name, usual, p.Name, n)
		}
		return n
	}
	r := v.rules
	r.columnCount, r.cellCount = count(columnsParam, r.columnCount), count(cellsParam, r.cellCount)
	r.autoplay = o.Choice(autoplayParam) == autoplaySafe
	return Series{Dealer(o.Choice(dealerParam)), v, r}
}

// fill writes the members that say the rules. The variant and the columns stay
// out unless they were given or are not classic's.
func (s Series) fill(o *params.Object) setup {
	filled := setup{Kind: Kind, Cells: s.rules.cellCount, Autoplay: autoplayOff}
	if o.Has(variantParam.Name) {
		filled.Variant = s.variant.name
	}
	if o.Has(columnsParam.Name) || s.rules.columnCount != classic.rules.columnCount {
		filled.Columns = s.rules.columnCount
	}
	if s.rules.autoplay {
		filled.Autoplay = autoplaySafe
	}
	return filled
}

func startDaily(o *params.Object, autoplay bool) (puzzle.Opening, error) {
	series := classicSeries(Microsoft)
	series.rules.autoplay = autoplay
	date, day := o.Daily()
	if err := o.Err(); err != nil {
		return puzzle.Opening{}, err
	}
	filled := series.fill(o)
	filled.Daily, filled.Deal, filled.Dealer = date, dailyDeal(day), series.dealer
	opening := puzzle.Opening{Setup: filled.json(), State: series.deal(filled.Deal)}
	o.AgreeWithDaily(opening.Setup, nil)
	return opening, o.Err()
}

func startPosition(o *params.Object, series Series) (puzzle.Opening, error) {
	source := o.Text("position")
	if err := o.Err(); err != nil {
		return puzzle.Opening{}, err
	}
	text := typed.Split(source)
	s, warnings, err := series.readPosition(text, o.Has(cellsParam.Name))
	if err != nil && !o.Has(variantParam.Name) && !o.Has(columnsParam.Name) && !o.Has(cellsParam.Name) {
		err = suggestVariants(err, text)
	}
	if err != nil {
		return puzzle.Opening{}, err
	}
	filled := series.fill(o)
	filled.Position = s.Position()
	return puzzle.Opening{Setup: filled.json(), State: s, Warnings: warnings}, nil
}

// pysolDigits is the least length of nearly all of PySolFC's random deal numbers, which have up to 20 digits.
const pysolDigits = 17

func startDeal(ctx context.Context, o *params.Object, series Series, entropy uint64) (puzzle.Opening, error) {
	filled := series.fill(o)
	if len(o.Digits(dealParam.Name)) >= pysolDigits {
		o.Refuse(dealParam.Name, refusal.Params{"min": dealParam.Min, "max": series.dealer.LastDeal()},
			"A deal with so many digits looks like one of PySolFC's, which has a shuffle of its own. Export its board, and send that as position.")
	}
	filled.Dealer, filled.Deal = series.dealer, o.Int(dealParam.UpTo(series.dealer.LastDeal()))
	level := readDifficulty(o, series)
	err := o.Err()
	if err != nil {
		return puzzle.Opening{}, err
	}

	var warnings []string
	proved := true
	drawn := ""
	numbered := o.Has(dealParam.Name)
	if !numbered {
		drawn = dealParam.Name
	}
	switch {
	case !numbered && level == nil:
		filled.Deal, err = series.pickWinnable(ctx, entropy)
	case !numbered:
		filled.Deal, err = series.pickRated(ctx, level, entropy)
	case level != nil:
		proved, err = series.confirm(ctx, filled.Deal, level)
	}
	switch {
	case err != nil:
		return puzzle.Opening{}, err
	case !proved:
		warnings = []string{fmt.Sprintf("The solver could not tell whether deal %d is %s, so the game's setup has no difficulty.",
			filled.Deal, level.name)}
	case level != nil:
		filled.Difficulty = level.name
	}
	return puzzle.Opening{Setup: filled.json(), State: series.deal(filled.Deal), Drawn: drawn, Warnings: warnings}, nil
}

// Rules reads the rules of play.
func (Puzzle) Rules(raw json.RawMessage) (puzzle.Rules, error) {
	filled := struct {
		Variant  string `json:"variant"`
		Columns  int    `json:"columns"`
		Cells    int    `json:"cells"`
		Autoplay string `json:"autoplay"`
	}{Variant: classic.name, Cells: classic.rules.cellCount} // a stored daily setup may have no cells
	if err := json.Unmarshal(raw, &filled); err != nil {
		return nil, err
	}
	v := variantNamed(filled.Variant)
	if v == nil || filled.Columns > maxColumns || filled.Cells > maxCells {
		return nil, fmt.Errorf("freecell: unknown rules in the setup %s", raw)
	}
	r := v.rules
	r.columnCount, r.cellCount = cmp.Or(filled.Columns, r.columnCount), filled.Cells
	r.autoplay = filled.Autoplay == autoplaySafe
	return r, nil
}
