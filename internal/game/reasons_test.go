package game_test

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/hopover"
	"github.com/puzzled/puzzled/internal/puzzle/lightsout"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

// A turn is a hint, and what came of following it.
type turn struct {
	puzzle.Step
	before puzzle.State
	reason puzzle.Reason
}

// coachedSetups has every preset, with autoplay on and off, and some unusual boards.
func coachedSetups() []string {
	setups := []string{
		`{"kind":"freecell","variant":"seahaven","deal":365256}`, // the solver's win has a loop
		`{"kind":"freecell","columns":10,"cells":0}`, `{"kind":"freecell","columns":6,"cells":7,"autoplay":"safe"}`,
		`{"kind":"lights-out","rows":1,"cols":9,"par":3}`, `{"kind":"lights-out","rows":9,"cols":12}`,
		`{"kind":"lights-out","size":3,"states":3,"wrap":true,"par":5}`, `{"kind":"lights-out","size":4,"states":3,"pattern":"x","par":6}`,
		`{"kind":"hop-over","pink":1,"blue":4}`, `{"kind":"hop-over","pink":5,"blue":3,"gaps":2,"rules":"classic"}`,
	}
	for _, p := range catalog.Puzzles() {
		for _, preset := range p.About().Presets {
			setup := string(preset.Setup)
			switch {
			case strings.Contains(setup, "difficulty"): // they are classic deals, and slow to pick
			case p.About().Kind == freecell.Kind:
				setups = append(setups, setup, strings.Replace(setup, "}", `,"autoplay":"safe"}`, 1))
			default:
				setups = append(setups, setup)
			}
		}
	}
	return setups
}

func TestFollowingHintsMakesEveryGoalAndReasonTrue(t *testing.T) {
	t.Parallel()
	x := newTable(t, pgtest.URL(t))
	for _, setup := range coachedSetups() {
		followHints(x, setup, func(_ puzzle.State, hint game.Hint) puzzle.Move { return hint.Move })
	}
}

// A hint says "to a free cell" or "to an empty column", and the player chooses which.
func TestFollowingTheWordsOfHintsMakesEveryGoalAndReasonTrue(t *testing.T) {
	t.Parallel()
	x, random := newTable(t, pgtest.URL(t)), dice.New(1)
	for _, setup := range append(coachedSetups(), `{"kind":"freecell","deal":617}`) {
		if strings.Contains(setup, freecell.Kind) {
			followHints(x, setup, func(s puzzle.State, hint game.Hint) puzzle.Move {
				meant := movesMeantBy(s, hint)
				return meant[random.Below(len(meant))]
			})
		}
	}
}

func TestUndoKeepsTheHintsWhicheverCellsThePlayerChose(t *testing.T) {
	t.Parallel()
	x := newTable(t, pgtest.URL(t))
	g := x.create(`{"kind": "freecell", "deal": 617}`)
	hint := func() game.Hint {
		h := testkit.Must(x.Hint(t.Context(), g.ID, stranger))(t)
		return game.Hint{Move: h.Move, Reason: h.Reason, MovesToWin: h.MovesToWin, Message: h.Message}
	}
	given := []game.Hint{hint()}
	for i := range 12 {
		meant := movesMeantBy(g.State, given[i])
		g = x.play(g, meant[len(meant)-1])
		given = append(given, hint())
	}
	for g.MoveCount > 0 {
		g = testkit.Must(x.change(game.Request{Game: g.ID}, undo(1)))(t).Game
		if got, want := hint(), given[g.MoveCount]; !reflect.DeepEqual(got, want) {
			t.Fatalf("back at move %d, got %+v, want %+v", g.MoveCount, got, want)
		}
	}
}

// movesMeantBy lists the moves that fit a hint's words.
func movesMeantBy(s puzzle.State, hint game.Hint) []puzzle.Move {
	return slices.DeleteFunc(s.Moves(), func(move puzzle.Move) bool { return s.Describe(move).String() != hint.Message.String() })
}

// followHints wins a game with the move that a player makes of each hint, and checks what the hints said.
func followHints(x table, setup string, choose func(puzzle.State, game.Hint) puzzle.Move) {
	t := x.t
	t.Helper()
	g := testkit.Must(x.Create(t.Context(), game.NewGame{ID: game.NewID(rand.Read), Setup: []byte(setup)}))(t).Game
	var turns []turn
	for left := 0; g.Status != game.Won; left-- {
		hint := testkit.Must(x.Hint(t.Context(), g.ID, stranger))(t)
		if g.MoveCount == 0 {
			left = hint.MovesToWin
		}
		if hint.MovesToWin != left {
			t.Fatalf("%s: after %d moves the win takes %d more, want %d", g.Setup, g.MoveCount, hint.MovesToWin, left)
		}
		move := choose(g.State, hint)
		turns = append(turns, turn{testkit.Must(g.State.Play(move))(t), g.State, hint.Reason})
		g = x.play(g, move)
	}
	checkReasons(t, g.Setup, turns, bruteForce{})
}

// The positions include those that only a typed setup can give.
func TestEveryReasonInHopOverAgreesWithBruteForceOnEveryShortPath(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"relaxed", "classic"} {
		truth := bruteForce{}
		var visit func(position string)
		visit = func(position string) {
			setup := fmt.Appendf(nil, `{"kind":"hop-over","position":%q,"rules":%q}`, position, rules)
			if opening, err := (hopover.Puzzle{}).Start(t.Context(), setup, 0); err == nil {
				checkReasons(t, setup, explainWin(t, opening.State, 1), truth)
			}
			for _, square := range "PB_" {
				if len(position) < 9 {
					visit(position + string(square))
				}
			}
		}
		if visit(""); len(truth) < 10_000 {
			t.Errorf("under %s rules, only %d positions were met", rules, len(truth))
		}
	}
}

// Each board is one that some presses make from a dark one, so these are all that can be won.
func TestEveryReasonInLightsOutIsTrueOnEverySmallBoard(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{
		`"size":3`, `"rows":2,"cols":5`, `"rows":5,"cols":2`, `"size":3,"wrap":true`, `"size":3,"pattern":"x"`,
		`"size":3,"pattern":"knight"`, `"rows":2,"cols":3,"states":3`, `"rows":3,"cols":2,"states":3,"pattern":"x"`,
	} {
		setup := []byte(`{"kind":"lights-out","par":2,` + rules + `}`)
		seen := map[string]bool{}
		var visit func(puzzle.State)
		visit = func(s puzzle.State) {
			if !seen[s.Position()] {
				seen[s.Position()] = true
				checkReasons(t, setup, explainWin(t, s, game.MaxMovesPerGame), nil)
				for _, move := range s.Moves() {
					visit(testkit.Must(s.Play(move))(t).State)
				}
			}
		}
		visit(testkit.Must(lightsout.Puzzle{}.Start(t.Context(), setup, 0))(t).State)
	}
}

// explainWin solves a state, and returns the first turns of its win.
func explainWin(t *testing.T, state puzzle.State, most int) (turns []turn) {
	t.Helper()
	win := testkit.Must(state.Solve(t.Context(), puzzle.Fast))(t).Moves
	for i, move := range win[:min(most, len(win))] {
		rest := puzzle.Win{First: move, Later: slices.Values(win[i+1:]), Length: len(win) - i}
		turns = append(turns, turn{testkit.Must(state.Play(move))(t), state, state.Explain(rest)})
		state = turns[i].State
	}
	return turns
}

// Without a store, many more games can be played: enough to meet every reason.
func TestEveryReasonIsGivenAndIsTrue(t *testing.T) {
	t.Parallel()
	given := map[string]bool{}
	for _, setup := range coachedSetups() {
		puzzles := catalog.Puzzles()
		p := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.Contains(setup, p.About().Kind) })]
		hints, truth := 0, bruteForce{}
		for entropy := range uint64(8) {
			opening := testkit.Must(p.Start(t.Context(), []byte(setup), entropy))(t)
			turns := explainWin(t, stray(t, opening.State, entropy), game.MaxMovesPerGame)
			for _, turn := range turns {
				given[turn.reason.Why.Key] = true
			}
			checkReasons(t, opening.Setup, turns, truth)
			hints += len(turns)
		}
		if hints == 0 {
			t.Errorf("%s had no win to explain", setup)
		}
	}
	for key := range message.English().Messages {
		if strings.Contains(key, ".why.") && !given[key] {
			t.Errorf("no hint gave the reason %s", key)
		}
	}
}

// stray makes as many random moves as its seed says, since a learner does not ask only at the start.
func stray(t *testing.T, s puzzle.State, seed uint64) puzzle.State {
	t.Helper()
	random := dice.New(seed)
	for range seed {
		if moves := s.Moves(); len(moves) > 0 && !s.Won() {
			s = testkit.Must(s.Play(moves[random.Below(len(moves))]))(t).State
		}
	}
	return s
}

// checkReasons needs the truth only in hop-over.
func checkReasons(t *testing.T, setup json.RawMessage, turns []turn, truth bruteForce) {
	t.Helper()
	for i, now := range turns {
		why := now.reason.Why
		kind, name, _ := strings.Cut(why.Key, ".why.")
		holds := why.IsZero() || why.Key == "game.why.wins" && now.State.Won()
		switch kind {
		case freecell.Kind:
			holds = holdsInFreeCell(name, why.Params, turns[i:])
		case lightsout.Kind:
			holds = holdsInLightsOut(name, why.Params, turns[i:])
		case hopover.Kind:
			holds = holdsInHopOver(t, name, why.Params, now, truth)
		}
		if text := why.String(); !holds || strings.Contains(text, "{") || (text == "") != why.IsZero() {
			t.Fatalf("%s, move %d, %s from\n%s\n%s is false: %s", setup, i+1, now.Notation, now.before.Position(), why.Key, text)
		}
		if goal := nextHome(turns[i:]); now.reason.Goal != goal {
			t.Fatalf("%s, move %d: the goal is %v, but the hints lead to %v", setup, i+1, now.reason.Goal, goal)
		}
	}
}

// nextHome is the first card that goes to a foundation, or nil in another puzzle.
func nextHome(turns []turn) any {
	for i, turn := range turns {
		for _, effect := range turn.Effects {
			if e, ok := effect.(freecell.Effect); ok && e.To.Pile == freecell.Foundation {
				return freecell.Goal{Card: e.Cards[0], InMoves: i + 1}
			}
		}
	}
	return nil
}

// holdsInFreeCell judges a reason by the boards and effects of the turns from its own on.
func holdsInFreeCell(name string, params message.Params, turns []turn) bool {
	card, onto := cardWithCode(params["card"]), cardWithCode(params["onto"])
	inMoves, _ := params["inMoves"].(int)
	now, then := turns[0], turns[max(inMoves, 1)-1]
	moved, movedThen := now.Effects[0].(freecell.Effect), then.Effects[0].(freecell.Effect)
	board, boardThen := now.before.Board().(freecell.Board), then.before.Board().(freecell.Board)

	var under []freecell.Card
	if moved.From.Pile == freecell.Column {
		column := board.Columns[moved.From.Index]
		under = column[:len(column)-len(moved.Cards)]
	}
	how, use, _ := strings.Cut(name, "-")
	uncovers := func(c freecell.Card) bool {
		i := slices.Index(under, c)
		return i >= 0 && (i == len(under)-1) == (how == "uncovers")
	}
	goesHome := slices.ContainsFunc(then.Effects, func(effect puzzle.Effect) bool {
		e := effect.(freecell.Effect)
		return e.Cards[0] == card && e.To.Pile == freecell.Foundation && (inMoves > 1 || e.Automatic)
	})
	movesThen := inMoves > 1 && movedThen.Cards[0] == card
	goesOnto := false
	if movedThen.To.Pile == freecell.Column {
		column := boardThen.Columns[movedThen.To.Index]
		goesOnto = movesThen && len(column) > 0 && column[len(column)-1] == onto
	}
	empties := moved.From.Pile == freecell.Column && len(under) == 0
	freesCell := moved.From.Pile == freecell.Cell && moved.To.Pile != freecell.Cell
	sentHome := moved.To.Pile == freecell.Foundation

	switch {
	case name == "finish":
		return sentHome && len(now.before.(puzzle.Finisher).Finish()) > 0
	case name == "low":
		return sentHome && moved.Cards[0].Rank() <= 1
	case name == "safe":
		return sentHome && moved.Cards[0] == card && nothingFitsOn(card, now.before)
	case name == "leads-home":
		return sentHome && card == moved.Cards[0]+4 && goesHome
	case name == "offers-base":
		return freesCell && onto == moved.Cards[0] && goesOnto
	case use == "home":
		return uncovers(card) && goesHome
	case use == "base":
		return uncovers(onto) && goesOnto
	case use == "build":
		return uncovers(card) && goesOnto
	case name == "clears-column":
		return params["columnNumber"] == moved.From.Index+1 && len(then.State.Board().(freecell.Board).Columns[moved.From.Index]) == 0
	case name == "empties-column":
		return empties
	case name == "empties-column-for":
		return empties && movesThen && movedThen.To.Pile == freecell.Column && len(boardThen.Columns[movedThen.To.Index]) == 0 &&
			countEmpty(boardThen.Columns) == 1
	case name == "frees-cell":
		return freesCell
	case name == "frees-cell-for":
		return freesCell && movesThen && movedThen.To.Pile == freecell.Cell && countEmpty(boardThen.Cells) == 1
	case name == "frees-cell-for-run":
		return freesCell && movesThen && params["count"] == len(movedThen.Cards) && needsEveryCell(then)
	}
	return false
}

// cardWithCode returns a card beyond the deck if there is none.
func cardWithCode(code any) (card freecell.Card) {
	for card < freecell.DeckSize && card.String() != code {
		card++
	}
	return card
}

func countEmpty(piles [][]freecell.Card) int {
	return len(piles) - len(slices.DeleteFunc(slices.Clone(piles), func(pile []freecell.Card) bool { return len(pile) == 0 }))
}

func nothingFitsOn(card freecell.Card, s puzzle.State) bool {
	board, bySuit := s.Board().(freecell.Board), strings.Contains(s.Rules().Key(), "suit")
	return !slices.ContainsFunc(slices.Concat(slices.Concat(board.Columns, board.Cells)...), func(c freecell.Card) bool {
		return c.Rank()+1 == card.Rank() && (bySuit && c.Suit() == card.Suit() || !bySuit && c.Red() != card.Red())
	})
}

// needsEveryCell reports whether a run would be too long with one free cell less.
func needsEveryCell(t turn) bool {
	board, moved, rules := t.before.Board().(freecell.Board), t.Effects[0].(freecell.Effect), t.before.Rules().Key()
	spareColumns := countEmpty(slices.Delete(slices.Clone(board.Columns), moved.To.Index, moved.To.Index+1))
	if strings.Contains(rules, "kings") {
		spareColumns = 0
	}
	return !strings.Contains(rules, "any-run") && len(moved.Cards) > countEmpty(board.Cells)<<spareColumns
}

func holdsInLightsOut(name string, params message.Params, turns []turn) bool {
	press := turns[0].Move.(lightsout.Move)
	isOn := func(s puzzle.State, light lightsout.Move) bool {
		return s.Board().(lightsout.Board).Lights[light.Row][light.Col]
	}
	goesOffForGood := func(light lightsout.Move) bool {
		return isOn(turns[0].before, light) && !slices.ContainsFunc(turns, func(t turn) bool { return isOn(t.State, light) })
	}
	// chase presses below each light that is on, row by row.
	chase := func(s puzzle.State) puzzle.State {
		for _, move := range s.Moves() {
			for m := move.(lightsout.Move); m.Row > 0 && isOn(s, lightsout.Move{Row: m.Row - 1, Col: m.Col}); {
				step, _ := s.Play(m)
				s = step.State
			}
		}
		return s
	}
	presses, _ := params["presses"].(int)
	inTopRow := func(t turn) bool { return t.Move.(lightsout.Move).Row == 0 }
	endsTopRow := presses > 0 && presses < len(turns) && inTopRow(turns[presses-1]) &&
		!slices.ContainsFunc(turns[presses:], inTopRow) && chase(turns[presses].before).Won()
	switch name {
	case "top-row":
		return endsTopRow
	case "bottom-row":
		without, with := chase(turns[0].before), chase(turns[0].State)
		board := without.Board().(lightsout.Board)
		want, counts := message.Params{"presses": presses}, map[string]int{}
		list := func(name string, col int) {
			counts[name]++
			want[name+"Count"], want[name+strconv.Itoa(counts[name])+"Number"] = counts[name], col+1
		}
		for col := range board.Cols {
			light := lightsout.Move{Row: board.Rows - 1, Col: col}
			if isOn(without, light) {
				list("left", col)
			}
			if isOn(without, light) != isOn(with, light) {
				list("switched", col)
			}
		}
		return endsTopRow && maps.Equal(params, want) && max(counts["left"], counts["switched"]) <= 5 // a catalog words no more
	case "chase":
		return goesOffForGood(lightsout.Move{Row: press.Row - 1, Col: press.Col}) && chase(turns[0].before).Won()
	case "settles":
		return goesOffForGood(lightsout.Move{Row: params["rowNumber"].(int) - 1, Col: params["colNumber"].(int) - 1})
	case "twice":
		return turns[1].Move == press && turns[0].before.Board().(lightsout.Board).Levels != nil
	case "any-order":
		s := turns[0].before
		for _, t := range slices.Backward(turns) {
			step, _ := s.Play(t.Move)
			s = step.State
		}
		return presses == len(turns) && s.Won()
	}
	return false
}

func holdsInHopOver(t *testing.T, name string, params message.Params, now turn, truth bruteForce) bool {
	t.Helper()
	others, losing, pairing, namedLoses := 0, 0, 0, false
	noneSooner := true
	for _, move := range now.before.Moves() {
		if move == now.Move {
			continue
		}
		others++
		step := testkit.Must(now.before.Play(move))(t)
		if distance := truth.distance(t, step.State); distance < lost {
			noneSooner = noneSooner && distance >= truth.distance(t, now.State)
			continue
		}
		losing++
		e, squares := step.Effects[0].(hopover.Effect), step.State.Board().(hopover.Board).Squares
		if pairsUp(squares, e) {
			pairing++
		}
		namedLoses = namedLoses || params["fromNumber"] == e.From+1 && params["bird"] == string(squares[e.To])
	}
	return map[string]bool{
		"only-move": others == 0, "others-lose": others > 0 && losing == others, "others-pair-up": others > 0 && pairing == others,
		"one-loses": namedLoses, "none-loses": losing == 0 && noneSooner,
		"two-slides": noneSooner && twoSlidesReach(t, now.before, now.State),
	}[name]
}

// pairsUp reports whether a bird has landed right behind one of its own colour, with a bird still to get past the two.
func pairsUp(squares []hopover.Square, e hopover.Effect) bool {
	var ahead []hopover.Square
	for i := e.To; i >= 0 && i < len(squares); i += cmp.Compare(e.To, e.From) {
		ahead = append(ahead, squares[i])
	}
	return len(ahead) > 1 && ahead[0] == ahead[1] &&
		slices.ContainsFunc(ahead, func(s hopover.Square) bool { return s != ahead[0] && s != hopover.Empty })
}

func twoSlidesReach(t *testing.T, from, to puzzle.State) bool {
	t.Helper()
	slides := func(s puzzle.State) (after []puzzle.State) {
		for _, move := range s.Moves() {
			if step := testkit.Must(s.Play(move))(t); step.Effects[0].(hopover.Effect).Over == nil {
				after = append(after, step.State)
			}
		}
		return after
	}
	return slices.ContainsFunc(slides(from), func(between puzzle.State) bool { return slices.Contains(slides(between), to) })
}
