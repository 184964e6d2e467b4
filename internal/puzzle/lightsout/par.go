package lightsout

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzled/puzzled/internal/puzzle/dice"
)

// scrambleToPar takes its long solution from a random board, which is usually
// hard enough. If it is not, the longest there is takes its place.
func (c *chaser) scrambleToPar(d *dice.Dice, par int64) (*state, error) {
	classes := c.classes()
	longest := c.longest(classes, par)
	if par < 1 || par > int64(longest.count()) {
		longest = c.longest(classes, math.MaxInt64)
		return nil, c.refusePar(par, longest.count(), longest.count() == ceiling(classes))
	}

	presses := c.shortest(c.randomPresses(d))
	if presses.count() < int(par) {
		presses = vary(d, classes, &longest)
	}
	cells := presses.cells()
	dice.Shuffle(d, cells)
	for _, cell := range cells[par:] {
		presses.flip(cell)
	}
	return &state{rules: rules{c.size, standard}, lights: c.switched(&presses)}, nil
}

// A class is a set of cells that are in just the same quiet patterns. Whether a
// set of presses is a shortest solution depends only on how many cells it has
// of each class.
type class struct {
	patterns int // a bit for each basis pattern that has the cells
	cells    []Move
}

// classes sorts every cell into its class, all in reading order.
func (c *chaser) classes() []class {
	var classes []class
	index := map[int]int{}
	board := c.everywhere()
	for _, cell := range board.cells() {
		patterns := 0
		for i := range c.quiet {
			if c.quiet[i].has(cell) {
				patterns |= 1 << i
			}
		}
		i, ok := index[patterns]
		if !ok {
			i, index[patterns] = len(classes), len(classes)
			classes = append(classes, class{patterns: patterns})
		}
		classes[i].cells = append(classes[i].cells, cell)
	}
	return classes
}

// ceiling is a par that no board can exceed.
//
// A cell that is in some quiet pattern is in half of them, so it is pressed in
// half of a board's solutions. The shortest is no longer than their average,
// and is as long only if all are equal, which takes half of every class.
func ceiling(classes []class) int {
	always, half, even := 0, 0, true
	for _, class := range classes {
		if class.patterns == 0 {
			always = len(class.cells)
		} else {
			half += len(class.cells)
			even = even && len(class.cells)%2 == 0
		}
	}
	if !even {
		half--
	}
	return always + half/2
}

// longest returns a shortest solution that is as long as can be had.
//
// On most sizes every class can be halved, and that reaches the ceiling. On the
// others the answer is the covering radius of a code, which is hard to compute,
// so the results of a long search are on record.
func (c *chaser) longest(classes []class, par int64) grid {
	if presses, ok := recorded(c.size, par); ok {
		return presses
	}
	var presses grid
	for _, class := range classes {
		cells := class.cells
		if class.patterns != 0 {
			cells = cells[:len(cells)/2]
		}
		for _, cell := range cells {
			presses.flip(cell)
		}
	}
	return presses
}

// vary picks random presses with as many of each class as the model has.
func vary(d *dice.Dice, classes []class, model *grid) (presses grid) {
	for _, class := range classes {
		order := slices.Clone(class.cells)
		dice.Shuffle(d, order)
		for i, cell := range class.cells {
			if model.has(cell) {
				presses.flip(order[i])
			}
		}
	}
	return presses
}

//go:embed longest.txt
var records string

// recorded finds the size's first record with at least par presses, or else its
// last. So a longer record can be added without changing any board.
func recorded(z size, par int64) (presses grid, found bool) {
	label := fmt.Sprintf("%dx%d ", min(z.rows, z.cols), max(z.rows, z.cols))
	for line := range strings.Lines(records) {
		if !strings.HasPrefix(line, label) || int64(presses.count()) >= par {
			continue
		}
		presses, found = grid{}, true
		for row, field := range strings.Fields(line)[2:] {
			word, _ := strconv.ParseUint(field, 16, maxSide) // the tests check each record
			presses[row] = uint32(word)
		}
	}
	if z.rows <= z.cols {
		return presses, found
	}
	var turned grid
	for _, cell := range presses.cells() {
		turned.flip(Move{cell.Col, cell.Row})
	}
	return turned, found
}
