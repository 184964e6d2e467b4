package server_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestAnswersOfSomeSizeAreCompressedOnRequest(t *testing.T) {
	c := serve(t)
	small, large := c.Create(hopOver).Path(), c.Create(`{"kind": "lights-out", "size": 32}`).Path()
	longReview := c.Play(c.Create(`{"kind": "lights-out"}`), strings.Repeat("r1c1 ", 300)).Path() + "/review"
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
		{longReview, "gzip", true},
		{longReview, "identity", false},
	} {
		req := testkit.Must(http.NewRequest(http.MethodGet, c.URL+x.path, nil))(t)
		req.Header.Set("Accept-Encoding", x.accept)
		res, err := http.DefaultClient.Do(req)
		testkit.Check(t, err)
		body, compressed := io.Reader(res.Body), res.Header.Get("Content-Encoding") == "gzip"
		if compressed {
			body = testkit.Must(gzip.NewReader(body))(t)
		}
		what := x.path + " with " + x.accept
		testkit.Same(t, what+": compressed", compressed, x.want)
		testkit.Same(t, what+": varies", slices.Contains(res.Header["Vary"], "Accept-Encoding"), true)
		testkit.Same(t, what, string(testkit.Must(io.ReadAll(body))(t)), string(c.With("Accept-Encoding", "identity").Get(x.path).Body))
		testkit.Check(t, res.Body.Close())
	}
}

func TestOnlyAVeryLargeAnswerToAMoveIsCompressed(t *testing.T) {
	c := serve(t)
	for size, want := range map[int]bool{16: false, 32: true} {
		g := c.Create(fmt.Sprintf(`{"kind": "lights-out", "size": %d}`, size))
		res, err := http.Post(c.URL+g.Path()+"/moves", "", strings.NewReader(`{"notation": "r1c1"}`))
		testkit.Check(t, err)
		testkit.Check(t, res.Body.Close())
		testkit.Same(t, fmt.Sprint("compressed at size ", size), res.Uncompressed, want)
	}
}
