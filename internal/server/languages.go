package server

import (
	"errors"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/message/languages"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

const headerAcceptLanguage, headerContentLanguage = "Accept-Language", "Content-Language"

// language chooses the language of an answer that has sentences for the player, and
// says so in its headers. A game by itself has no such sentence, so its ETag holds
// for every language. The answers that a cache may share are tagged by their content.
func (s *Server) language(c echo.Context) *message.Catalog {
	if s.config.Languages.IsEmpty() {
		return message.English()
	}
	catalog := s.config.Languages.Accept(strings.Join(c.Request().Header[headerAcceptLanguage], ","))
	header := c.Response().Header()
	header.Set(headerContentLanguage, catalog.Language)
	if !slices.Contains(header[echo.HeaderVary], headerAcceptLanguage) {
		header.Add(echo.HeaderVary, headerAcceptLanguage)
	}
	return catalog
}

func (s *Server) wording(c echo.Context) view.Wording { return view.In(s.language(c)) }

// wordProblem shows a refusal. One that is meant for a developer is always English.
func (s *Server) wordProblem(c echo.Context, err error) view.Problem {
	if r, ok := errors.AsType[*refusal.Error](err); ok && !r.Message.IsZero() {
		return s.wording(c).Problem(err)
	}
	if !s.config.Languages.IsEmpty() {
		c.Response().Header().Set(headerContentLanguage, message.English().Language)
	}
	return view.In(message.English()).Problem(err)
}

// GetMessages serves a language's catalog.
func (*Server) GetMessages(c echo.Context, language string) error {
	catalog := languages.All().Find(language)
	if catalog == nil {
		return refusal.New(refusal.NotFound, "There is no catalog for %s. The languages are %s.", refusal.Quote(language), languages.All())
	}
	c.Response().Header().Set(headerContentLanguage, catalog.Language)
	return writeCacheable(c, catalog)
}
