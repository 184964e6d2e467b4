package lightsout

import (
	"context"
	"fmt"

	"github.com/puzzled/puzzled/internal/puzzle/dice"
	"github.com/puzzled/puzzled/internal/refusal"
)

// A seed gives the same board in every release, so nothing here, in par.go or in
// climb.go may change what it draws from the dice, or in which order.

func (z size) randomPresses(d *dice.Dice) (presses grid) {
	for row := range z.rows {
		presses[row] = uint32(d.Uint64()) & z.fullRow()
	}
	return presses
}

func (y *system) randomPresses(d *dice.Dice) (presses vector) {
	for cell := range y.reaches {
		for range d.Below(y.states) {
			presses = y.add(presses, unit(cell))
		}
	}
	return presses
}

// scramble picks evenly among the solvable boards that are not dark.
func (r rules) scramble(d *dice.Dice) *state {
	s := &state{rules: r}
	for s.Won() {
		if r.variant == standard {
			presses := r.randomPresses(d)
			s.lights = r.switched(&presses)
		} else {
			y := newSystem(r)
			s = y.solvedBy(y.randomPresses(d))
		}
	}
	return s
}

// scrambleToPar makes a board whose shortest solution has par presses.
//
// Any part of a shortest solution is itself one: a shortcut for the part would
// shorten the whole. So it is enough to find a shortest solution with at least
// par presses, and keep par of them.
func (r rules) scrambleToPar(ctx context.Context, d *dice.Dice, par int64) (*state, error) {
	if r.variant == standard {
		return newChaser(r.size).scrambleToPar(d, par)
	}
	return newSystem(r).scrambleToPar(ctx, d, par)
}

// refusePar names the range of par. Proved says that no board can go higher.
func (z size) refusePar(par int64, highest int, proved bool) error {
	cause := fmt.Sprintf("No %d×%d board that needs %d presses is known", z.rows, z.cols, par)
	switch {
	case par < 1:
		cause = "A scramble needs at least one press"
	case proved:
		cause = fmt.Sprintf("No %d×%d board needs %d presses", z.rows, z.cols, par)
	}
	return refusal.New(refusal.ParOutOfReach, "%s; ask for a par from 1 to %d.", cause, highest).
		With(refusal.Params{"rows": z.rows, "cols": z.cols, "par": par, "min": 1, "max": highest, "proved": proved})
}

type daysBoard struct{ side, par int }

// dailyBoard gets harder from Monday to Sunday. Day 0 was a Saturday.
func dailyBoard(day int) daysBoard {
	return [7]daysBoard{{6, 14}, {7, 16}, {5, 5}, {5, 7}, {5, 9}, {6, 10}, {5, 12}}[day%7]
}

func daily(day int) (*state, error) {
	board := dailyBoard(day)
	// Above every seed, so that no seed gives a day's board away by accident.
	const firstSeed = 1 << 53
	return newChaser(size{board.side, board.side}).scrambleToPar(dice.New(firstSeed+uint64(day)), int64(board.par))
}
