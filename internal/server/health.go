package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
)

// GetHealth answers for as long as the process is alive.
func (*Server) GetHealth(c echo.Context) error {
	return writeJSON(c, http.StatusOK, api.Health{Status: "ok"})
}

// GetReadiness is GetHealth if games can be stored too.
func (s *Server) GetReadiness(c echo.Context) error {
	if err := s.ready(requestOf(c).ctx); err != nil {
		return err
	}
	return s.GetHealth(c)
}

// GetMetrics serves the Prometheus metrics.
func (s *Server) GetMetrics(c echo.Context) error {
	s.metrics.ServeHTTP(c.Response(), c.Request())
	return nil
}
