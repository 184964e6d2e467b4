package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/server/contract"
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
	call := called(c)
	g, err := s.games.Create(call.ctx, call.player, contract.Canonical(call.body))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/v1/games/"+g.ID.String())
	return writeJSON(c, http.StatusCreated, viewGame(g, nil))
}

// GetGame reads a game.
func (s *Server) GetGame(c echo.Context, id string) error {
	g, err := s.games.Get(called(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, viewGame(g, nil))
}

// DeleteGame removes a game.
func (s *Server) DeleteGame(c echo.Context, id string) error {
	call := called(c)
	if err := s.games.Delete(call.ctx, gameID(id), call.player); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// ListMoves lists the moves that stand.
func (s *Server) ListMoves(c echo.Context, id string, params api.ListMovesParams) error {
	page, err := s.games.History(called(c).ctx, gameID(id), valueOr(params.Cursor, ""), valueOr(params.Limit, defaultPageSize))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, viewPage(page, viewMove))
}

// GetBoardPicture draws a game's board.
func (s *Server) GetBoardPicture(c echo.Context, id string, params api.GetBoardPictureParams) error {
	g, err := s.games.Get(called(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	svg, err := catalog.Draw(g.State, valueOr(params.On, ""), valueOr(params.Off, ""))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, mimeSVG, svg)
}
