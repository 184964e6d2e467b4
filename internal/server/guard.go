package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/server/contract"
)

const maxBody = 256 << 10

// A request is one that has passed its operation's guard.
type request struct {
	echo.Context
	ctx       context.Context // ends with the request, or at workTimeout
	operation string
	player    game.ID        // zero for a stranger
	body      map[string]any // as the contract has it
}

// requestOf returns the request that guard passed to a handler.
func requestOf(c echo.Context) *request { return c.(*request) }

// guard lets a request through to its handler only if it meets the contract,
// and its token, if it has one, is good.
func (s *Server) guard(op *contract.Operation) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			ctx, cancel := context.WithTimeout(c.Request().Context(), workTimeout)
			defer cancel()
			r := &request{Context: c, ctx: ctx, operation: op.ID}
			if r.player, err = s.authenticate(ctx, op, c.Request().Header); err != nil {
				return err
			}
			if err := op.CheckParameters(c.Request(), c.Param); err != nil {
				return err
			}
			if op.TakesBody() {
				body, err := readBody(c)
				if err != nil {
					return err
				}
				if r.body, err = op.CheckBody(body); err != nil {
					return err
				}
			}
			return next(r)
		}
	}
}

func (s *Server) authenticate(ctx context.Context, op *contract.Operation, header http.Header) (game.ID, error) {
	values := header.Values(echo.HeaderAuthorization)
	switch {
	case len(values) == 0 && op.NeedsToken:
		return game.ID{}, refusal.New(refusal.Unauthorized, "This route needs a player's token.")
	case len(values) == 0 || !op.TakesToken:
		return game.ID{}, nil
	}
	words := strings.Fields(values[0])
	if len(values) > 1 || len(words) != 2 || !strings.EqualFold(words[0], "Bearer") {
		return game.ID{}, refusal.New(refusal.Unauthorized, "The Authorization header cannot be read.")
	}
	return s.players.Authenticate(ctx, player.HashToken(words[1]))
}

var errTooLarge = refusal.New(refusal.TooLarge, "The body is over the limit of %d KiB. Send less in each request.", maxBody>>10).
	With(refusal.Params{"maxBytes": maxBody})

func readBody(c echo.Context) ([]byte, error) {
	if c.Request().ContentLength > maxBody {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, c.Request().Body, maxBody))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		return nil, errTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refusal.Member("", "The body took too long to arrive. Send it again.")
	case err != nil:
		return nil, refusal.Member("", "The body broke off before its end. Send it again.")
	}
	return body, nil
}
