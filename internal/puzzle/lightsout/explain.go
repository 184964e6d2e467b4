package lightsout

import (
	"math/bits"
	"strconv"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/puzzle"
)

// Explain teaches how to chase the lights down the board, where the win does that.
// Elsewhere it names a light that the press puts out for good.
func (s *state) Explain(win puzzle.Win) puzzle.Reason {
	return puzzle.Reason{Why: s.why(win)}
}

func (s *state) why(win puzzle.Win) message.Message {
	press := win.First.(Move)
	if win.Length == 1 {
		return message.New("game.why.wins", nil)
	}
	if s.states > 2 && countLater(win, func(later Move) bool { return later == press }) > 0 {
		return message.New("lights-out.why.twice", nil)
	}
	if s.pattern == plus && !s.wrap {
		return s.whyChase(win)
	}
	settled := s.reach(press)
	for later := range win.Later {
		for row, lights := range s.reach(later.(Move)) {
			settled[row] &^= lights
		}
	}
	if lights := settled.cells(); len(lights) > 0 {
		return message.New("lights-out.why.settles", message.Params{"rowNumber": lights[0].Row + 1, "colNumber": lights[0].Col + 1})
	}
	return message.New("lights-out.why.any-order", message.Params{"presses": win.Length})
}

// whyChase relies on a win being in reading order. Once the presses of the rows
// above are made, only the press below a light can still switch it.
func (s *state) whyChase(win puzzle.Win) message.Message {
	press := win.First.(Move)
	if press.Row > 0 {
		return message.New("lights-out.why.chase", nil)
	}
	inTopRow := 1 + countLater(win, func(later Move) bool { return later.Row == 0 })
	if inTopRow == win.Length {
		return message.New("lights-out.why.any-order", message.Params{"presses": win.Length})
	}
	// What chasing leaves in the bottom row is the sum of what the lights leave and what each press in the top row leaves.
	_, left := s.chase(&s.lights, 0)
	_, switched := s.chase(&grid{}, 1<<press.Col)
	if s.states > 2 || !canBeListed(left) || !canBeListed(switched) {
		return message.New("lights-out.why.top-row", message.Params{"presses": inTopRow})
	}
	params := message.Params{"presses": inTopRow}
	listColumns(params, "left", left)
	listColumns(params, "switched", switched)
	return message.New("lights-out.why.bottom-row", params)
}

// countLater counts the presses after the first, up to one that does not fit.
func countLater(win puzzle.Win, fits func(Move) bool) (count int) {
	for later := range win.Later {
		if !fits(later.(Move)) {
			break
		}
		count++
	}
	return count
}

// maxListed is the longest list of columns that the catalogs can word. ICU MessageFormat
// has no lists, so a catalog has a pattern for each length.
const maxListed = 5

func canBeListed(row uint32) bool { return row != 0 && bits.OnesCount32(row) <= maxListed }

// listColumns adds a row's columns to params, as in leftCount, left1Number and left2Number.
func listColumns(params message.Params, name string, row uint32) {
	params[name+"Count"] = bits.OnesCount32(row)
	for i := 1; row != 0; i, row = i+1, row&(row-1) {
		params[name+strconv.Itoa(i)+"Number"] = bits.TrailingZeros32(row) + 1
	}
}
