package server

import (
	"context"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/server/contract"
	"github.com/puzzled/puzzled/internal/solving"
)

// A request is one that has passed its operation's guard.
type request struct {
	echo.Context
	server    *Server
	ctx       context.Context // ends with the request, or at workTimeout
	operation string
	body      map[string]any // as the contract has it

	player    game.ID // zero for a stranger
	tokenHash []byte  // nil for a stranger
	// uncheckedToken is tokenHash while the player is only remembered. A change
	// passes it to the store, and calls checkToken unless it has written.
	uncheckedToken []byte

	ticket      solving.Ticket
	bill        bill
	parsedShare int64 // of parsedBytes
}

// requestOf returns the request that guard passed to a handler.
func requestOf(c echo.Context) *request { return c.(*request) }

// guard lets a request through to its handler only if its client has allowance
// left, its token, if it has one, is good, and it meets the contract.
func (s *Server) guard(op *contract.Operation) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := &request{Context: c, server: s, operation: op.ID}
			r.ticket.Address = clientAddress(c.Request(), s.proxies)
			ctx, cancel := context.WithTimeout(c.Request().Context(), workTimeout)
			defer cancel()
			r.ctx = solving.WithTicket(ctx, &r.ticket)
			defer r.release()

			// A request with a bad token is charged too, as a stranger's.
			badToken := r.identify(op)
			defer r.settle()
			if err := r.admit(); err != nil {
				return err
			}
			if badToken != nil {
				return badToken
			}
			if !slices.Contains(checkedAsTheyWrite, op.ID) {
				if err := r.checkToken(); err != nil {
					return err
				}
			}
			err := r.checkAndHandle(op, next)
			// A refusal may show the game, so it too is only for a good token.
			if code := refusal.CodeOf(err); code != "" && code != refusal.Unavailable {
				if err := r.checkToken(); err != nil {
					return err
				}
			}
			return err
		}
	}
}

func (r *request) checkAndHandle(op *contract.Operation, handle echo.HandlerFunc) error {
	if err := op.CheckParameters(r.Request(), r.Param); err != nil {
		return err
	}
	if op.TakesBody() {
		body, err := r.readBody()
		if err != nil {
			return err
		}
		if r.body, err = op.CheckBody(body); err != nil {
			return err
		}
	}
	return handle(r)
}

// release gives back the memory that a request was granted for its work.
func (r *request) release() {
	r.ticket.Release()
	if r.parsedShare > 0 {
		r.server.parsed.Release(r.parsedShare)
		r.body, r.parsedShare = nil, 0
	}
}
