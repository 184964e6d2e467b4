package server

import (
	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/view"
)

// ListPuzzles describes every puzzle.
func (*Server) ListPuzzles(c echo.Context) error {
	return writeCacheable(c, view.OfPuzzles(catalog.Puzzles()))
}
