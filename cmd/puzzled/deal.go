package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/refusal"
)

type dealCmd struct {
	// A string, because kong would read a number such as 00617 as octal.
	Number string `arg:"" help:"The deal's number."`

	Setup setupFlags `embed:""`
}

func newDealCmd() dealCmd {
	changesADeal := func(p puzzle.Parameter) bool { return takenBySolve(p) && p.Name != "autoplay" }
	return dealCmd{Setup: newSetupFlags(changesADeal, freecell.Puzzle{})}
}

func (c *dealCmd) Run(context.Context) error {
	series, err := c.Setup.series()
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(c.Number, 10, 64)
	if err != nil {
		return fmt.Errorf("%s is not a deal; give its number, such as 617", refusal.Quote(c.Number))
	}
	state, err := series.Deal(number)
	if err != nil {
		return err
	}
	_, err = fmt.Print(state.Position())
	return err
}

// series returns the FreeCell deals that the flags ask for.
func (f setupFlags) series() (freecell.Series, error) {
	setup, err := f.members(freecell.Puzzle{}.About())
	if err != nil {
		return freecell.Series{}, err
	}
	return freecell.ReadSeries(setup.json())
}
