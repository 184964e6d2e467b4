package server

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/puzzle"
)

type puzzleView struct {
	Kind         string          `json:"kind"`
	Name         string          `json:"name"`
	Rules        string          `json:"rules"`
	DefaultSetup json.RawMessage `json:"defaultSetup"`
}

// ListPuzzles describes every puzzle.
func (*Server) ListPuzzles(c echo.Context) error {
	items := viewEach(catalog.Puzzles(), func(p puzzle.Puzzle) puzzleView {
		about := p.About()
		return puzzleView{Kind: about.Kind, Name: about.Name, Rules: about.Rules, DefaultSetup: about.DefaultSetup}
	})
	return writeJSON(c, http.StatusOK, pageView[puzzleView]{Items: items})
}
