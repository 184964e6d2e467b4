package server_test

import (
	"net/http"
	"testing"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

func TestAProxysPasswordIsNoTokenAndNoError(t *testing.T) {
	c := serve(t)
	me := apitest.Read[api.NewPlayer](c.Post("/v1/players", ""))
	for _, password := range []string{"Basic YTpi", "basic YTpi", `Digest username="a", nonce="b"`} {
		behind := c.With("Authorization", password)
		c.Play(behind.Create(hopOver), "3") // the game has no owner
		behind.Get("/v1/players/me").Problem(401, "unauthorized")
		both := behind.With("Authorization", "Bearer "+me.Token)
		testkit.Same(t, "the player", apitest.Read[api.Player](both.Get("/v1/players/me").Want(http.StatusOK)).ID, me.ID)
	}
}
