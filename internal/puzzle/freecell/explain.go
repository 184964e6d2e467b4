package freecell

import (
	"slices"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// horizon is how many moves ahead a reason may look, unless it names the goal.
// A learner cannot follow a longer plan.
const horizon = 8

// A Goal is the next card that a win sends to a foundation.
type Goal struct {
	Card    Card `json:"card"`
	InMoves int  `json:"inMoves"` // of the player's, from 1 for the next one
}

// An event is a move of a win, or one that autoplay adds to it.
type event struct {
	hand
	to      Place
	onto    Card // noCard unless the hand is built on a card
	inMoves int
	room    room // before the move
	empties bool // the hand is all of its pile
}

// Explain reads from a win what its first move is for.
func (s *State) Explain(win puzzle.Win) puzzle.Reason {
	events, goal := s.foresee(win)
	if goal.InMoves == 0 {
		return puzzle.Reason{}
	}
	first, later := events[0], events[1:]
	var why message.Message
	switch {
	case win.Length == 1:
		why = message.New("game.why.wins", nil)
	case first.to.Pile == Foundation && s.Finish() != nil:
		why = because("finish", nil)
	case first.to.Pile == Foundation && first.card.Rank() <= 1:
		why = because("low", nil)
	case first.to.Pile == Foundation && s.isSafe(first.card):
		why = because("safe", message.Params{"card": first.card})
	case first.from.Pile == Cell:
		why = s.whyLeaveCell(first, later)
	case first.empties:
		why = whyEmptyColumn(later)
	default:
		why = s.whyUncover(first, later, goal)
	}
	if why.IsZero() && first.to.Pile == Foundation {
		why = whyGoHome(first, later)
	}
	return puzzle.Reason{Why: why, Goal: goal}
}

func because(name string, params message.Params) message.Message {
	return say("freecell.why."+name, params)
}

// foresee plays a win as far as its goal, and returns the events up to the horizon.
func (s *State) foresee(win puzzle.Win) (events []event, goal Goal) {
	next := *s
	events = make([]event, 0, 2*horizon)
	inMoves := 0
	play := func(h hand, to Place) {
		e := event{hand: h, to: to, onto: next.topOf(to), inMoves: inMoves, room: next.room(), empties: h.count == len(next.pile(h.from))}
		if inMoves <= horizon {
			events = append(events, e)
		}
		if to.Pile == Foundation && goal.InMoves == 0 {
			goal = Goal{Card: h.card, InMoves: inMoves}
		}
		next.transfer(h, to)
	}
	// follow makes one of the player's moves, and reports whether to look further.
	follow := func(move puzzle.Move) bool {
		h, to, err := next.resolve(move)
		if err != nil {
			return false
		}
		inMoves++
		play(h, to)
		for safe, ok := next.automatic(); ok; safe, ok = next.automatic() {
			play(safe, homeOf(safe.card))
		}
		return inMoves < horizon || goal.InMoves == 0
	}
	if follow(win.First) {
		win.Later(follow)
	}
	return events, goal
}

// whyUncover finds the first use that the win has for what lies under the hand.
func (s *State) whyUncover(first event, later []event, goal Goal) message.Message {
	pile := s.pile(first.from)
	under := pile[:len(pile)-first.count]
	uncovers := func(card Card, use string, params message.Params) message.Message {
		if card == under[len(under)-1] {
			return because("uncovers-"+use, params)
		}
		return because("digs-"+use, params)
	}
	if slices.Contains(under, goal.Card) {
		return uncovers(goal.Card, "home", message.Params{"card": goal.Card, "inMoves": goal.InMoves})
	}
	var lesser message.Message // for when nothing better follows
	for _, e := range later {
		params := message.Params{"card": e.card, "inMoves": e.inMoves}
		switch {
		case e.to == first.from:
			params["onto"] = e.onto
			return uncovers(e.onto, "base", params)
		case e.from != first.from:
		case e.to.Pile == Foundation:
			return uncovers(e.card, "home", params)
		case e.empties:
			return because("clears-column", message.Params{"columnNumber": first.from.Index + 1, "inMoves": e.inMoves})
		case e.onto != noCard && lesser.IsZero():
			params["onto"] = e.onto
			lesser = uncovers(e.card, "build", params)
		}
	}
	return lesser
}

// whyEmptyColumn finds the first move that takes the last empty column. Which column that is depends on the player.
func whyEmptyColumn(later []event) message.Message {
	for _, e := range later {
		if e.to.Pile == Column && e.onto == noCard && e.room.columns == 1 {
			return because("empties-column-for", message.Params{"card": e.card, "inMoves": e.inMoves})
		}
	}
	return because("empties-column", nil)
}

// whyLeaveCell finds the first move that needs the card in its new place, or needs every free cell.
func (s *State) whyLeaveCell(first event, later []event) message.Message {
	for _, e := range later {
		params := message.Params{"card": e.card, "inMoves": e.inMoves}
		oneCellLess := room{cells: e.room.cells - 1, columns: e.room.columns}
		switch {
		case e.onto == first.card:
			params["onto"] = e.onto
			return because("offers-base", params)
		case e.to.Pile == Cell && e.room.cells == 1:
			return because("frees-cell-for", params)
		case e.count > 1 && e.room.cells > 0 && e.count > s.rules.longestRun(oneCellLess, e.onto == noCard):
			params["count"] = e.count
			return because("frees-cell-for-run", params)
		}
	}
	return because("frees-cell", nil)
}

// whyGoHome finds the card that follows one to its foundation.
func whyGoHome(first event, later []event) message.Message {
	for _, e := range later {
		if e.to == first.to {
			return because("leads-home", message.Params{"card": e.card, "inMoves": e.inMoves})
		}
	}
	return message.Message{}
}
