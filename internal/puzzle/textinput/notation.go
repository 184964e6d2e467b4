package textinput

import (
	"slices"
	"strconv"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Moves reads one move from each field of the lines, below any title. Fields splits a line
// into its moves, and form tells someone who got a move wrong how to write one.
func Moves(lines []Line, fields func(string) []string, form string, read func(field string) (puzzle.Move, bool)) ([]puzzle.Move, error) {
	isMove := func(field string) bool {
		_, ok := read(field)
		return ok
	}
	moves := []puzzle.Move{}
	for _, line := range SkipTitle(lines, func(line Line) bool { return slices.ContainsFunc(fields(line.Text), isMove) }) {
		for _, field := range fields(line.Text) {
			move, ok := read(field)
			if !ok {
				return nil, line.RefuseMove("The text %s on line %d is not a move; %s.", refusal.Quote(field), line.Number, form).
					With(refusal.Params{"text": refusal.Shorten(field)})
			}
			moves = append(moves, move)
		}
	}
	return moves, nil
}

// RefuseMove refuses notation for what is on this line.
func (l Line) RefuseMove(format string, args ...any) *refusal.Error {
	return refusal.Member("/notation", format, args...).With(refusal.Params{"line": l.Number})
}

// Number reads up to four digits and nothing else, not even a sign.
func Number(s string) (int, bool) {
	n, err := strconv.ParseUint(s, 10, 16)
	return int(n), err == nil && len(s) <= 4
}
