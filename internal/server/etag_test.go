package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/testkit"
)

func TestAGamesETagChangesExactlyWhenItsAnswerDoes(t *testing.T) {
	c := serve(t)
	g := c.Create(hopOver)
	last := c.Get(g.Path())
	for _, r := range [][2]string{
		{"/restart", ""}, {"/hint", ""}, {"/hint", ""}, {"/solution", ""}, {"/solution", ""}, {"/moves", `{"notation": "3"}`}, {"/rewind", ""},
		{"/report", `{"elapsedMs": 900000}`}, {"/report", `{"elapsedMs": 5}`}, {"/report", `{"hintsUsed": 7}`}, {"/undo", ""}, {"/redo", ""},
	} {
		c.Post(g.Path()+r[0], r[1]).Want(http.StatusOK)
		now, want := c.Get(g.Path()), http.StatusOK
		if string(now.Body) == string(last.Body) {
			want = http.StatusNotModified
		}
		polled := c.With("If-None-Match", `"other", `+last.Header.Get("ETag")).Get(g.Path())
		testkit.Same(t, "the status after "+r[0]+r[1], polled.Status, want)
		testkit.Same(t, "the ETag", polled.Header.Get("ETag"), now.Header.Get("ETag"))
		last = now
	}
}

func TestIfMatchGuardsEveryChangeAndADeletion(t *testing.T) {
	c := serve(t)
	g := c.Create(hopOver)
	stale := c.With("If-Match", c.Get(g.Path()).Header.Get("ETag"))
	moved := stale.WithKey("k").Post(g.Path()+"/moves", `{"notation": "3 2"}`)
	g = moved.Game()
	stale.WithKey("k").Post(g.Path()+"/moves", `{"notation": "3 2"}`).Game() // a repeat is no new change

	for _, r := range [][3]string{
		{"POST", "/moves", `{"notation": "1"}`}, {"POST", "/undo"}, {"POST", "/redo"}, {"POST", "/restart"}, {"POST", "/rewind"},
		{"POST", "/report", `{"hintsUsed": 1}`}, {"DELETE"},
	} {
		p := stale.Do(r[0], g.Path()+r[1], r[2]).Problem(412, "precondition-failed")
		testkit.Same(t, "the version in the problem", p.Game.Version, 2)
	}
	unchanged(t, c, g)
	c.With("If-Match", moved.Header.Get("ETag")).Post(g.Path()+"/undo", "").Game()
	c.With("If-Match", "*").Do(http.MethodDelete, g.Path(), "").Want(http.StatusNoContent)
}

func TestATagMatchesWhateverAProxyHasMadeOfIt(t *testing.T) {
	c := serve(t).With("Accept-Encoding", "identity")
	g := c.Create(hopOver)
	// In base 36, 423 is "br": so the game's own tag ends as if a proxy had added that.
	tag := strings.Trim(c.Post(g.Path()+"/report", `{"elapsedMs": 423}`).Header.Get("ETag"), `"`)
	for _, form := range []string{`"%"`, `W/"%"`, `%`, `"%-gzip"`, `"%-zstd"`, `W/"%-br"`, `"%-deflate"`} {
		sent := strings.Replace(form, "%", tag, 1)
		c.With("If-Match", sent).Post(g.Path()+"/restart", "").Want(http.StatusOK)
		c.With("If-None-Match", sent).Get(g.Path()).Want(http.StatusNotModified)
	}
	c.Post(g.Path()+"/report", `{"elapsedMs": 424}`).Game()
	c.With("If-Match", `"`+tag+`-gzip"`).Post(g.Path()+"/restart", "").Problem(412, "precondition-failed")
}

func TestEveryCacheableAnswerUnderstandsATagThatAProxyHasChanged(t *testing.T) {
	c := serve(t).With("Accept-Encoding", "identity")
	for _, path := range []string{
		c.Create(hopOver).Path(), "/v1/puzzles", "/v1/cards", "/v1/cards/0.svg", "/v1/deals/1", "/v1/messages/en",
		"/openapi.yaml", "/openapi.json", "/openapi.flat.json", "/embed.js", "/",
	} {
		tag := strings.Trim(c.Get(path).Want(http.StatusOK).Header.Get("ETag"), `"`)
		for form, want := range map[string]int{
			`"#"`: 304, `#`: 304, `%22#%22`: 304, `*`: 304, `"#-gzip"`: 304, `"other", "#-zstd"`: 304, `W/"#-br"`: 304,
			`"other-gzip"`: 200, `"#-other"`: 200,
		} {
			for _, method := range []string{http.MethodGet, http.MethodHead} {
				if got := c.With("If-None-Match", strings.Replace(form, "#", tag, 1)).Do(method, path, "").Status; got != want {
					t.Errorf("%s %s with %s gave %d, want %d", method, path, form, got, want)
				}
			}
		}
	}
}

func TestACompressedAnswerHasAWeakTagAndA304SaysWhatItsAnswerWould(t *testing.T) {
	c := serve(t)
	for _, path := range []string{c.Create(`{"kind": "lights-out", "size": 32}`).Path(), "/v1/cards", "/openapi.json"} {
		strong := c.With("Accept-Encoding", "identity").Get(path).Header.Get("ETag")
		testkit.Same(t, "how the plain answer's tag begins", strong[:1], `"`)
		zipping := c.With("Accept-Encoding", "gzip")
		testkit.Same(t, "the coding", zipping.Get(path).Header.Get("Content-Encoding"), "gzip")
		for _, answer := range []http.Header{zipping.Get(path).Header, zipping.With("If-None-Match", strong).Get(path).Want(304).Header} {
			testkit.Same(t, "the tag of "+path, answer.Get("ETag"), "W/"+strong)
			testkit.Same(t, "it varies by coding", slices.Contains(answer["Vary"], "Accept-Encoding"), true)
		}
	}
}
