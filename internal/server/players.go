package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
	"github.com/puzzled/puzzled/internal/view"
)

// CreatePlayer makes a player.
func (s *Server) CreatePlayer(c echo.Context) error {
	id, token, err := s.players.Create(requestOf(c).ctx)
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusCreated, api.NewPlayer{ID: id.String(), Token: token})
}

// GetPlayer reads the caller's statistics.
func (s *Server) GetPlayer(c echo.Context) error {
	r := requestOf(c)
	stats, err := s.players.Statistics(r.ctx, r.player)
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, api.Player{ID: r.player.String(), Kinds: view.Each(stats, viewStatistics)})
}

func viewStatistics(s player.Statistics) api.Statistics {
	return api.Statistics{
		Kind: api.Kind(s.Kind), Played: s.Played, Won: s.Won, WonUnassisted: s.WonUnassisted,
		DailyStreak: s.DailyStreak, LongestDailyStreak: s.LongestDailyStreak,
	}
}

// DeletePlayer removes the caller and their games.
func (s *Server) DeletePlayer(c echo.Context) error {
	r := requestOf(c)
	if err := s.players.Delete(r.ctx, r.player); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// ListGames lists the caller's games.
func (s *Server) ListGames(c echo.Context, params api.ListGamesParams) error {
	r := requestOf(c)
	filter := player.Filter{Kind: string(valueOr(params.Kind, "")), Status: game.Status(valueOr(params.Status, ""))}
	if params.Daily != nil {
		filter.Daily = &params.Daily.Time
	}
	page, err := s.players.Games(r.ctx, r.player, filter, valueOr(params.Cursor, ""), valueOr(params.Limit, defaultPageSize))
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.OfPage(page, view.OfRecord))
}
