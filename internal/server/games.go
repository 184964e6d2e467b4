package server

import (
	"crypto/rand"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

const defaultPageSize = 50

// gameID reads an id from a path. What is not an id is the zero one, which no game has.
func gameID(text string) game.ID {
	id, _ := game.ParseID(text)
	return id
}

// valueOr reads an optional parameter.
func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// CreateGame starts a game.
func (s *Server) CreateGame(c echo.Context) error {
	r := requestOf(c)
	return s.create(c, game.NewGame{ID: game.NewID(rand.Read), Owner: r.player, Setup: r.body.Text()})
}

// StartGame starts a game under the caller's id.
func (s *Server) StartGame(c echo.Context, id string) error {
	r := requestOf(c)
	n := game.NewGame{ID: gameID(id), Owner: r.player, Setup: r.body.Text()}
	if n.ID.IsZero() {
		return refusal.Parameter("id", "A game's id must be 16 random bytes in unpadded base64url, which is 22 characters, not %s.",
			refusal.Quote(id))
	}
	n.RequestHash = func(sender game.ID) []byte { return hash(sender.String() + " " + string(r.body.Text())) }
	return s.create(c, n)
}

func (s *Server) create(c echo.Context, n game.NewGame) error {
	result, err := s.games.Create(requestOf(c).ctx, n)
	if err != nil {
		return err
	}
	return writeGame(c, locate(c, result), result, false)
}

// locate gives the address of a game that was started, or found, and returns the status that says which.
func locate(c echo.Context, result game.Result) (status int) {
	c.Response().Header().Set(echo.HeaderLocation, "/v1/games/"+result.ID.String())
	if result.Replayed {
		return http.StatusOK
	}
	return http.StatusCreated
}

// writeGame answers with a game, and its previews if they are wanted.
func writeGame(c echo.Context, status int, result game.Result, preview bool) error {
	answer := view.OfResult(result)
	if err := completeGame(c, answer, result, preview); err != nil {
		return err
	}
	setETag(c, result.Tag())
	return writeJSON(c, status, answer)
}

// completeGame marks the answer to a repeat, and adds the game's previews if they are wanted.
func completeGame(c echo.Context, answer *view.Game, result game.Result, preview bool) error {
	if result.Replayed {
		c.Response().Header().Set(headerReplayed, "true")
	}
	if !preview {
		return nil
	}
	previews, err := requestOf(c).server.wording(c).Previews(result.Game)
	answer.Previews = &previews.Previews
	return err
}

// GetGame reads a game.
func (s *Server) GetGame(c echo.Context, id string) error {
	g, err := s.games.Get(requestOf(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, no-cache") // a browser then sends If-None-Match by itself
	if callerHas(c, g.Tag()) {
		setETag(c, g.Tag())
		return write(c, http.StatusNotModified, "", nil)
	}
	return writeGame(c, http.StatusOK, game.Result{Game: g}, false)
}

// DeleteGame removes a game.
func (s *Server) DeleteGame(c echo.Context, id string) error {
	r := requestOf(c)
	if err := s.players.DeleteGame(r.ctx, game.Request{Game: gameID(id), Player: r.player, Tags: requiredTags(c)}); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// ClaimGame gives a game to the caller.
func (s *Server) ClaimGame(c echo.Context, id string) error {
	r := requestOf(c)
	g, err := s.games.Claim(r.ctx, gameID(id), r.player)
	if err != nil {
		return err
	}
	return writeGame(c, http.StatusOK, game.Result{Game: g}, false)
}

// GetPreviews says what each legal move would do.
func (s *Server) GetPreviews(c echo.Context, id string) error {
	g, err := s.games.Get(requestOf(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	previews, err := s.wording(c).Previews(g)
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, previews)
}

// ListMoves lists the moves that stand.
func (s *Server) ListMoves(c echo.Context, id string, params api.ListMovesParams) error {
	page, err := s.games.History(requestOf(c).ctx, gameID(id), valueOr(params.Cursor, ""), valueOr(params.Limit, defaultPageSize))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.OfPage(page, s.wording(c).Move))
}
