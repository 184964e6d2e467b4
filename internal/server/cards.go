package server

import (
	"context"
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/picture"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/view"
)

// GetDeal shows a numbered FreeCell deal.
func (s *Server) GetDeal(c echo.Context, number int64, params api.GetDealParams) error {
	dealer := valueOr(params.Dealer, api.DealerMicrosoft)
	state, err := freecell.Deal(freecell.Dealer(dealer), number)
	if err != nil {
		return err
	}
	columns := view.Each(state.Board().(freecell.Board).Columns, func(column []freecell.Card) api.Pile {
		return view.Each(column, freecell.Card.String)
	})
	deal := api.Deal{Number: number, Dealer: dealer, Columns: columns, Position: state.Position()}
	if valueOr(params.Rate, false) {
		var rating freecell.Rating
		if err := s.solvers.Run(requestOf(c).ctx, game.LayOut, func(ctx context.Context) (err error) {
			rating, err = freecell.Rate(ctx, state)
			return err
		}); err != nil {
			return err
		}
		deal.CellsNeeded = rating.CellsNeeded
		if rating.Difficulty != "" {
			deal.Difficulty = new(api.Difficulty(rating.Difficulty))
		}
	}
	return writeCacheable(c, deal)
}

// ListCards describes the deck.
func (s *Server) ListCards(c echo.Context) error {
	wording := s.wording(c)
	var list api.CardList
	for value := range freecell.DeckSize {
		card, color := freecell.Card(value), api.CardColorBlack
		if card.Red() {
			color = api.CardColorRed
		}
		name := wording.Sentence(card.NameMessage())
		list.Items = append(list.Items, api.Card{
			Code: card.String(), Value: value, Rank: card.Rank(), Suit: api.Suit(strings.ToLower(card.SuitName())),
			Color: color, Name: name.Text, Message: &api.Message{Key: name.Message.Key, Params: name.Message.Params},
			Image: fmt.Sprintf("/v1/cards/%d.svg", value),
		})
	}
	return writeCacheable(c, list)
}

// GetCardFace draws a card.
func (s *Server) GetCardFace(c echo.Context, value int) error {
	if value < 0 || value >= freecell.DeckSize {
		return refusal.New(refusal.NotFound, "Cards have the values 0 to %d. GET /v1/cards lists them.", freecell.DeckSize-1)
	}
	return writeFile(c, mimeSVG, cacheForADay, picture.Card(freecell.Card(value), s.language(c)))
}

// GetCardBack draws the back of a card.
func (s *Server) GetCardBack(c echo.Context) error {
	return writeFile(c, mimeSVG, cacheForADay, picture.CardBack(s.language(c)))
}
