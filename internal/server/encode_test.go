package server_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestAnswersOfSomeSizeAreCompressedOnRequest(t *testing.T) {
	c := serve(t)
	small, large := c.Create(deal1).Path(), c.Create(`{"kind": "lights-out", "size": 32}`).Path()
	for _, x := range []struct {
		path, accept string
		want         bool
	}{
		{large, "gzip", true},
		{large, "br, GZIP;q=0.5", true},
		{large, "*", true},
		{large, "identity", false},
		{large, "br", false},
		{large, "gzip;q=0.0, *", false},
		{small, "gzip", false},
		{"/openapi.json", "gzip, deflate", true},
		{"/openapi.json", "identity", false},
		{"/v1/cards", "gzip", true},
	} {
		req := testkit.Must(http.NewRequest(http.MethodGet, c.URL+x.path, nil))(t)
		req.Header.Set("Accept-Encoding", x.accept)
		res := testkit.Must(http.DefaultClient.Do(req))(t)
		body, compressed := io.Reader(res.Body), res.Header.Get("Content-Encoding") == "gzip"
		if compressed {
			body = testkit.Must(gzip.NewReader(body))(t)
		}
		what := x.path + " with " + x.accept
		testkit.Same(t, what+": compressed", compressed, x.want)
		testkit.Same(t, what+": varies", slices.Contains(res.Header["Vary"], "Accept-Encoding"), x.path != small)
		testkit.Same(t, what, string(testkit.Must(io.ReadAll(body))(t)), string(c.With("Accept-Encoding", "identity").Get(x.path).Body))
		testkit.Check(t, res.Body.Close())
	}
}

func TestAMoveIsNotCompressed(t *testing.T) {
	c := serve(t)
	answer := c.With("Accept-Encoding", "gzip").Post(c.Create(deal1).Path()+"/moves", `{"notation": "1a"}`).Want(http.StatusOK)
	testkit.Same(t, "it begins as JSON", strings.HasPrefix(string(answer.Body), "{"), true)
}
