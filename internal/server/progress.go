package server

import (
	"encoding/json"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/player/record"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

// MergePlayer moves another token's player into the caller.
func (s *Server) MergePlayer(c echo.Context) error {
	r := requestOf(c)
	var body struct {
		Token string
	}
	if err := r.body.Decode(&body); err != nil {
		return err
	}
	hash, _, err := r.checkToken(body.Token)
	if refusal.CodeOf(err) == refusal.Unauthorized { // a 401 would mean that the caller's own token is bad
		return refusal.Member("/token", "%v", err)
	} else if err != nil {
		return err
	}
	if err := r.merge(hash); err != nil {
		return err
	}
	return s.GetPlayer(c)
}

// ResumeGame finds the caller's game of a puzzle, or starts one.
func (s *Server) ResumeGame(c echo.Context) error {
	r := requestOf(c)
	result, err := s.players.Resume(r.ctx, r.player, r.body.Text())
	if err != nil {
		return err
	}
	status := locate(c, result)
	result.Replayed = false // the game was found, but no request was repeated
	return writeGame(c, status, result, false)
}

// GetProgress says how far the caller has come in each of some puzzles.
func (s *Server) GetProgress(c echo.Context) error {
	r := requestOf(c)
	var body struct {
		Setups []json.RawMessage
	}
	if err := r.body.Decode(&body); err != nil {
		return err
	}
	items, err := s.players.Progress(r.ctx, r.player, body.Setups)
	if err != nil {
		return err
	}
	return writeJSON(c, http.StatusOK, view.Page[record.Progress]{Items: items})
}

// ExportPlayer streams all that is stored of the caller. It may take longer than
// other requests, for as long as the client keeps reading.
func (s *Server) ExportPlayer(c echo.Context) error {
	r := requestOf(c)
	return streamJSON(r, func(w io.Writer) error { return s.players.Export(c.Request().Context(), r.player, w) })
}
