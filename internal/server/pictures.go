package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// GetBoardPicture draws a game's board.
func (s *Server) GetBoardPicture(c echo.Context, id string, params api.GetBoardPictureParams) error {
	g, err := s.games.Get(requestOf(c).ctx, gameID(id))
	if err != nil {
		return err
	}
	return s.draw(c, g.Kind, g.State, params.On, params.Off)
}

// DrawReplay draws the last board of a replay.
func (s *Server) DrawReplay(c echo.Context, params api.DrawReplayParams) error {
	replay, err := s.replayBody(requestOf(c))
	if err != nil {
		return err
	}
	return s.draw(c, replay.Kind, replay.End, params.On, params.Off)
}

// DrawSetup is DrawReplay with all of the request in its address.
func (s *Server) DrawSetup(c echo.Context, params api.DrawSetupParams) error {
	replay, err := s.games.Replay(requestOf(c).ctx, []byte(params.Setup), game.Batch{Notation: valueOr(params.Notation, "")})
	if e, ok := errors.AsType[*refusal.Error](err); ok && e.Code == refusal.InvalidRequest && len(e.Faults) > 0 {
		name, _, _ := strings.Cut(strings.TrimPrefix(e.Faults[0].Pointer, "/"), "/") // the member has the parameter's name
		return refusal.Parameter(name, "%s", e.Detail).With(e.Params)
	}
	if err != nil {
		return err
	}
	return s.draw(c, replay.Kind, replay.End, params.On, params.Off)
}

func (s *Server) draw(c echo.Context, kind string, state puzzle.State, on, off *string) error {
	svg, err := s.drawings[kind](state, catalog.Colors{On: valueOr(on, ""), Off: valueOr(off, "")}, s.language(c))
	if err != nil {
		return err
	}
	return write(c, http.StatusOK, mimeSVG, svg)
}
