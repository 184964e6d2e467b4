package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/refusal"
)

type dealCmd struct {
	// A string, because kong would read a number such as 00617 as octal.
	Number string          `arg:"" help:"The deal's number."`
	Dealer freecell.Dealer `enum:"microsoft,dotnet" default:"microsoft" help:"Whose numbering to follow: ${enum}."`
}

func newDealCmd() dealCmd { return dealCmd{} }

func (c *dealCmd) Run(context.Context) error {
	number, err := strconv.ParseInt(c.Number, 10, 64)
	if err != nil {
		return fmt.Errorf("%s is not a deal; give a number from 1 to %d", refusal.Quote(c.Number), c.Dealer.LastDeal())
	}
	state, err := freecell.Deal(c.Dealer, number)
	if err != nil {
		return err
	}
	_, err = fmt.Print(state.Position())
	return err
}
