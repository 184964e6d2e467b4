package server

import (
	"cmp"
	"fmt"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/view"
)

// GetOutlook says whether a game can still be won.
func (s *Server) GetOutlook(c echo.Context, id string) error {
	outlook, err := s.games.Outlook(requestOf(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.OfOutlook(outlook))
}

// Hint says what to play next.
func (s *Server) Hint(c echo.Context, id string) error {
	r := requestOf(c)
	hint, err := s.games.Hint(r.ctx, gameID(id), r.player)
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, s.wording(c).Hint(hint))
}

func effortOrDefault[T ~string](effort T) puzzle.Effort {
	return cmp.Or(puzzle.Effort(effort), puzzle.Short)
}

// SolveGame solves a game from its current position.
func (s *Server) SolveGame(c echo.Context, id string, params api.SolveGameParams) error {
	r := requestOf(c)
	solution, err := s.games.Solve(r.ctx, gameID(id), r.player, effortOrDefault(valueOr(params.Effort, "")))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.OfSolution(solution))
}

// Solve solves a setup.
func (s *Server) Solve(c echo.Context, params api.SolveParams) error {
	r := requestOf(c)
	solution, err := s.games.SolveSetup(r.ctx, r.body.Text(), effortOrDefault(valueOr(params.Effort, "")))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.OfSolution(solution))
}

const (
	// mistakesAtOnce keeps an answer that is encoded whole under 1 MiB. A board takes up to 9 KB.
	mistakesAtOnce = 100
	// mistakeBytes is the most memory that a mistake takes before it is encoded.
	mistakeBytes = 1 << 10
)

// GetReview finds a game's mistakes.
func (s *Server) GetReview(c echo.Context, id string) error {
	r := requestOf(c)
	review, err := s.games.Review(r.ctx, gameID(id))
	if err != nil {
		return err
	}
	if len(review.Mistakes) <= mistakesAtOnce {
		return writeJSON(c, http.StatusOK, s.wording(c).Review(review))
	}
	r.release()
	giveBack, ok := s.transfers.Take(r.ticket.Address, len(review.Mistakes)*mistakeBytes+compressorBytes)
	if !ok {
		return errTransfers
	}
	defer giveBack()
	return compressAsWritten(func(echo.Context) error {
		return streamJSON(r, func(w io.Writer) error { return writeReview(w, s.wording(c), review) })
	})(c)
}

// writeReview encodes one mistake at a time, because thousands of large boards take tens of megabytes.
func writeReview(w io.Writer, in view.Wording, review game.Review) error {
	before := fmt.Sprintf(`{"complete":%t,"mistakes":[`, review.Complete)
	for _, mistake := range review.Mistakes {
		item, err := encodeJSON(in.Mistake(mistake))
		if err == nil {
			_, err = w.Write(append([]byte(before), item...))
		}
		if err != nil {
			return err
		}
		before = ","
	}
	_, err := io.WriteString(w, "]}\n")
	return err
}
