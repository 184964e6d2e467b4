// Package sample makes positions for the solver's tests, benchmark and tuner,
// and checks wins, by the plain rules of package freecell.
package sample

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/freecell/solver"
)

// Impossible lists the deals up to 1,000,000 that are known to be lost with four
// cells.
var Impossible = []int{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// Rules are the choices that a game is played under.
type Rules struct {
	Cells    int
	Autoplay bool
}

// Standard is four cells and no autoplay.
var Standard = Rules{Cells: 4}

// Deal lays out one of Microsoft's deals. It panics if there is no such deal.
func (r Rules) Deal(number int) puzzle.State { return r.start("deal", number) }

// Read lays out a position in the text of fc-solve. It panics on a wrong one.
func (r Rules) Read(position string) puzzle.State { return r.start("position", position) }

func (r Rules) start(member string, value any) puzzle.State {
	autoplay := "off"
	if r.Autoplay {
		autoplay = "safe"
	}
	setup, err := json.Marshal(map[string]any{"kind": freecell.Kind, "cells": r.Cells, "autoplay": autoplay, member: value})
	if err != nil {
		panic(err)
	}
	opening, err := freecell.Puzzle{}.Start(context.Background(), setup, 0)
	if err != nil {
		panic(err)
	}
	return opening.State
}

// Position is a state that is played under r, as the solver takes it.
func (r Rules) Position(state puzzle.State) solver.Position {
	board := state.Board().(freecell.Board)
	p := solver.Position{Autoplay: r.Autoplay}
	for i, column := range board.Columns {
		for _, card := range column {
			p.Columns[i] = append(p.Columns[i], solver.Card(card))
		}
	}
	for _, cell := range board.Cells {
		card := solver.NoCard
		if len(cell) > 0 {
			card = solver.Card(cell[0])
		}
		p.Cells = append(p.Cells, card)
	}
	for suit, pile := range board.Foundations {
		p.Foundations[suit] = len(pile)
	}
	return p
}

// Wander makes up to n legal moves at random, as a careless player might.
func Wander(state puzzle.State, n int, random *rand.Rand) puzzle.State {
	for range n {
		moves := state.Moves()
		if len(moves) == 0 {
			break
		}
		step, err := state.Play(moves[random.IntN(len(moves))])
		if err != nil {
			panic(err)
		}
		state = step.State
	}
	return state
}

// Replay makes the moves, and fails unless each is legal as it is written and
// the last one wins.
func Replay(state puzzle.State, moves []puzzle.Move) error {
	for i, move := range moves {
		if state.Won() {
			return fmt.Errorf("move %d comes after the win", i+1)
		}
		step, err := state.Play(move)
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		state = step.State
	}
	if !state.Won() {
		return errors.New("the moves do not win")
	}
	return nil
}
