package ogen

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/ogen-go/ogen/ogenerrors"

	api "clients/ogen/generated"
)

// guest sends no token.
type guest struct{}

func (guest) PlayerToken(context.Context, api.OperationName) (api.PlayerToken, error) {
	return api.PlayerToken{}, ogenerrors.ErrSkipClientSecurity
}

// as ends the test unless a call gave an answer of the wanted type.
func as[Want any](answer any, err error) func(*testing.T) Want {
	return func(t *testing.T) Want {
		t.Helper()
		want, ok := answer.(Want)
		if err != nil || !ok {
			t.Fatalf("got %+v and %v, want a %T", answer, err, want)
		}
		return want
	}
}

func TestOgenWinsAGame(t *testing.T) {
	ctx, client := t.Context(), as[*api.Client](api.NewClient(os.Getenv("PUZZLED_URL"), guest{}))(t)
	setup := api.NewFreecellSetupSetup(api.FreecellSetup{Kind: api.FreecellSetupKindFreecell, Deal: api.NewOptDealNumber(617)})
	game := as[*api.GameHeaders](client.CreateGame(ctx, setup))(t).Response.FreecellGame
	play := func(move api.Move) (api.PlayMovesRes, error) {
		request := &api.MovesRequest{Moves: []api.Move{move}, ExpectedVersion: api.NewOptExpectedVersion(api.ExpectedVersion(game.Version))}
		return client.PlayMoves(ctx, request, api.PlayMovesParams{ID: game.ID})
	}

	if problem := as[*api.PlayMovesUnprocessableEntity](play(api.Move{Card: api.NewOptString("7D")}))(t); problem.Code != "illegal-move" {
		t.Errorf("a buried card got %+v", problem)
	}
	for game.Status != api.StatusWon {
		hint := as[*api.Hint](client.Hint(ctx, api.HintParams{ID: game.ID}))(t)
		game = as[*api.PlayMovesOKHeaders](play(hint.Move.Value))(t).Response.FreecellGame
	}

	picture := as[*api.Picture](client.GetBoardPicture(ctx, api.GetBoardPictureParams{ID: game.ID}))(t)
	if svg := as[[]byte](io.ReadAll(picture))(t); !strings.HasPrefix(string(svg), "<svg") {
		t.Errorf("the picture is %.100s", svg)
	}
}

// With a default response in every operation, ogen has one type for other errors.
var _ error = (*api.FailureStatusCode)(nil)
