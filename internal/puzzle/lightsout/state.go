package lightsout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A Board is a position as a frontend draws it.
type Board struct {
	Rows     int      `json:"rows"`
	Cols     int      `json:"cols"`
	Lights   [][]bool `json:"lights"` // by row, then column
	LitCount int      `json:"litCount"`
}

// A Move names the light to press.
type Move struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// An Effect is a press and the lights that it switched, in reading order.
type Effect struct {
	Row     int    `json:"row"`
	Col     int    `json:"col"`
	Toggled []Move `json:"toggled"`
}

// Reversed is the same press again.
func (e Effect) Reversed() puzzle.Effect { return e }

type state struct {
	size
	lights grid
}

func (s *state) Board() any {
	all := make([]bool, s.rows*s.cols)
	lights := slices.AppendSeq(make([][]bool, 0, s.rows), slices.Chunk(all, s.cols))
	for row := range lights {
		for col := range lights[row] {
			lights[row][col] = s.lights.has(Move{row, col})
		}
	}
	return Board{Rows: s.rows, Cols: s.cols, Lights: lights, LitCount: s.lights.count()}
}

func (s *state) Won() bool { return s.lights == grid{} }

func (s *state) Stuck() puzzle.StuckReason { return "" }

// allMoves holds each move ready in its interface, which spares Moves an
// allocation for every light.
var allMoves = func() (all [maxSide][maxSide]puzzle.Move) {
	for row := range all {
		for col := range all[row] {
			all[row][col] = Move{row, col}
		}
	}
	return all
}()

func (s *state) Moves() []puzzle.Move {
	if s.Won() {
		return []puzzle.Move{}
	}
	moves := make([]puzzle.Move, 0, s.rows*s.cols)
	for row := range s.rows {
		moves = append(moves, allMoves[row][:s.cols]...)
	}
	return moves
}

func (s *state) Play(move puzzle.Move) (puzzle.Step, error) {
	m, err := s.check(move)
	if err != nil {
		return puzzle.Step{}, err
	}
	next := *s
	toggled := make([]Move, 0, 5)
	for _, light := range [...]Move{{m.Row - 1, m.Col}, {m.Row, m.Col - 1}, m, {m.Row, m.Col + 1}, {m.Row + 1, m.Col}} {
		if s.contains(light) {
			next.lights.flip(light)
			toggled = append(toggled, light)
		}
	}
	return puzzle.Step{
		Move:     move,
		Notation: "r" + strconv.Itoa(m.Row+1) + "c" + strconv.Itoa(m.Col+1),
		Effects:  []puzzle.Effect{Effect{m.Row, m.Col, toggled}},
		State:    &next,
	}, nil
}

func (s *state) check(move puzzle.Move) (Move, error) {
	m, ok := move.(Move)
	switch {
	case !ok:
		return m, fmt.Errorf("lightsout: cannot play a %T", move)
	case !s.contains(m):
		return m, refusal.Illegal("off-board", "That light is off the board, which has %s and %s. A move's row and col count from 0, and notation from 1.",
			refusal.Count(s.rows, "row"), refusal.Count(s.cols, "column"))
	case s.Won():
		return m, refusal.New(refusal.GameWon, "Every light is off already.")
	}
	return m, nil
}

// Describe counts rows and columns from 1, as people do.
func (s *state) Describe(move puzzle.Move) string {
	m, err := s.check(move)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("Press the light in row %d, column %d.", m.Row+1, m.Col+1)
}
