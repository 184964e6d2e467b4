package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/servertest"
)

const (
	mePath       = "/v1/players/me"
	mergePath    = mePath + "/merge"
	resumePath   = mePath + "/resume"
	progressPath = mePath + "/progress"
	exportPath   = mePath + "/export"
)

// replicas returns clients of two servers on one database.
func replicas(t *testing.T) (a, b *apitest.Client, database string) {
	t.Helper()
	t.Parallel()
	database = pgtest.URL(t)
	return serveOn(t, database, server.Config{}, server.DefaultTimeouts), serveOn(t, database, server.Config{}, server.DefaultTimeouts), database
}

func newPlayerToken(c *apitest.Client) string {
	return apitest.Read[api.NewPlayer](c.Post("/v1/players", "").Want(http.StatusCreated)).Token
}

func mergeBody(token string) string { return apitest.JSON(map[string]string{"token": token}) }

func progress(c *apitest.Client, setups ...string) string {
	answer := c.Post(progressPath, `{"setups": [`+strings.Join(setups, ",")+`]}`).Want(http.StatusOK)
	return strings.TrimSpace(string(answer.Body))
}

func TestResumingGivesTheGameThatCounts(t *testing.T) {
	guest := serve(t)
	me, other := guest.NewPlayer(), guest.NewPlayer()
	unplayed := me.Create(onePress)
	testkit.Same(t, "while none is played", me.Post(resumePath, onePress).Game().ID, unplayed.ID)
	first := me.Play(me.Create(`{"kind": "lights-out", "position": "-x-/xxx/-x-"}`), "r1c1")
	winIn(me, 3)
	me.Play(unplayed, "r2c2")
	for _, when := range []string{"at once", "once tallied"} {
		testkit.Same(t, "the game "+when, me.Post(resumePath, onePress).Game().ID, first.ID)
		testkit.Same(t, "the progress "+when, progress(me, deal1, onePress, onePress),
			fmt.Sprintf(`{"items":[{},%[1]s,%[1]s]}`, `{"gameId":"`+first.ID+`","status":"playing","best":1,"bestUnassisted":1}`))
		awaitStanding(t, guest, guest.Create(onePress), `{"players":1,"winners":0,"histogram":[]}`)
	}
	testkit.Same(t, "another's progress", progress(other, onePress), `{"items":[{}]}`)
	theirs := apitest.Read[apitest.Game](other.Post(resumePath, onePress).Want(http.StatusCreated))
	testkit.Same(t, "whether it is owned", []bool{*theirs.Owned, *guest.Create(onePress).Owned}, []bool{true, false})
	me.Post(theirs.Path()+"/moves", `{"notation": "r1c1"}`).Problem(403, "forbidden")
}

func TestDevicesThatResumeAtOnceGetOneGame(t *testing.T) {
	a, b, _ := replicas(t)
	token := newPlayerToken(a)
	for deal := range 3 {
		var requests []func() (apitest.Answer, error)
		for i := range 8 {
			device := []*apitest.Client{a, b}[i%2].WithToken(token)
			requests = append(requests, func() (apitest.Answer, error) {
				return device.Try(http.MethodPost, resumePath, fmt.Sprintf(`{"kind": "freecell", "deal": %d}`, deal+1))
			})
		}
		testkit.Same(t, "the games started", race(t, http.StatusCreated, requests...), 1)
	}
	ids, _ := list(a.WithToken(token), "")
	testkit.Same(t, "the player's games", len(ids), 3)
}

func TestASetupThatLeavesTheBoardToChanceNamesNoPuzzle(t *testing.T) {
	me := serve(t).NewPlayer()
	for setup, member := range map[string]string{
		`"kind": "freecell"`: "deal", `"kind": "freecell", "difficulty": "easy"`: "deal", `"kind": "lights-out", "par": 3`: "seed",
	} {
		for pointer, answer := range map[string]apitest.Answer{
			"/" + member:          me.Post(resumePath, "{"+setup+"}"),
			"/setups/1/" + member: me.Post(progressPath, `{"setups": [`+hopOver+`, {`+setup+`}]}`),
		} {
			testkit.Same(t, "the member at fault", *(*answer.Problem(400, "invalid-request").Errors)[0].Pointer, pointer)
		}
		me.Post("/v1/games", `{"series": "club", "daily": "2026-01-01", `+setup+"}").Problem(400, "invalid-request")
	}
	me.Post(progressPath, `{"setups": [`+strings.Repeat(hopOver+",", 200)+hopOver+`]}`).Problem(400, "invalid-request")
}

func TestEveryRouteOfAPlayerNeedsAToken(t *testing.T) {
	guest := serve(t)
	token := newPlayerToken(guest)
	for _, c := range []*apitest.Client{guest, guest.WithToken("pz_wrong")} {
		c.Post(mergePath, mergeBody(token)).Problem(401, "unauthorized")
		c.Post(resumePath, hopOver).Problem(401, "unauthorized")
		c.Post(progressPath, `{"setups": []}`).Problem(401, "unauthorized")
		c.Get(exportPath).Problem(401, "unauthorized")
	}
	guest.WithToken(token).Post(mergePath, mergeBody("pz_wrong")).Problem(400, "invalid-request")
	empty := guest.WithToken(token).Post(mergePath, mergeBody("")).Problem(400, "invalid-request")
	testkit.Same(t, "the detail", empty.Detail, "The member token must not be empty.")
}

func TestAMergeMovesAllThatAPlayerHas(t *testing.T) {
	a, b, database := replicas(t)
	phoneToken, accountToken := newPlayerToken(a), newPlayerToken(a)
	phone, account := a.WithToken(phoneToken), b.WithToken(accountToken)
	tablet := a.WithToken(newToken(phone, tokensPath).Token)

	earlier := winIn(phone, 5)
	winIn(account, 1)
	const startPath = "/v1/games/AAAAAAAAAAAAAAAAAAAAAQ"
	queued := apitest.Read[apitest.Game](phone.Do(http.MethodPut, startPath, deal1).Want(http.StatusCreated))
	phone.WithKey("first").Play(queued, "1a")
	gone := phone.Play(phone.Create(hopOver), "3")
	phone.Do(http.MethodDelete, gone.Path(), "").Want(http.StatusNoContent)
	for i, c := range []*apitest.Client{phone, account} {
		c.Win(c.Create(`{"kind": "hop-over", "daily": "` + time.Now().UTC().AddDate(0, 0, -i).Format(time.DateOnly) + `"}`))
	}
	watched := a.Create(onePress)
	awaitStanding(t, a, watched, `{"players":2,"winners":2,"histogram":[{"moves":1,"players":1},{"moves":5,"players":1}]}`)

	for range 2 {
		merged := apitest.Read[api.Player](account.Post(mergePath, mergeBody(phoneToken)).Want(http.StatusOK))
		testkit.Same(t, "the wins and the streak", []int{merged.Kinds[1].Won, merged.Kinds[2].DailyStreak}, []int{2, 2})
		testkit.Same(t, "the standing", standing(a, watched), `{"players":1,"winners":1,"histogram":[{"moves":5,"players":1}]}`)
	}
	testkit.Same(t, "the game that counts", account.Post(resumePath, onePress).Game().ID, earlier.ID)
	second := apitest.Read[api.Standing](a.Get(account.Win(account.Create(hopOver)).Path() + "/standing"))
	testkit.Same(t, "the players and winners after a deleted first game", []int{second.Players, second.Winners}, []int{1, 0})

	// The phone sends its queue again, to the replica that remembers its token as the old player's.
	phone.WithKey("second").Play(queued, "1b")
	phone.Do(http.MethodPut, startPath, deal1).Want(http.StatusOK)
	phone.Do(http.MethodPut, startPath, hopOver).Problem(409, "id-taken")
	phone.WithKey("first").Play(queued, "1a")
	testkit.Same(t, "the queued game's moves", tablet.Play(queued, "1c").MoveCount, 3)
	testkit.Same(t, "the tokens", len(tokens(tablet)), 3)

	phone.Do(http.MethodDelete, mePath, "").Want(http.StatusNoContent)
	for _, c := range []*apitest.Client{phone, tablet, account} {
		c.Get(mePath).Problem(401, "unauthorized")
	}
	awaitStanding(t, a, watched, `{"players":0,"winners":0,"histogram":[]}`)
	testkit.Same(t, "the rows left", pgtest.Value[int](t, database,
		`SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM tokens) + (SELECT count(*) FROM games WHERE owner IS NOT NULL)`), 0)
}

func TestNoRequestIsLostToAMergeThatItRaces(t *testing.T) {
	a, b, _ := replicas(t)
	for range 4 {
		x, y := newPlayerToken(a), newPlayerToken(a)
		phone := a.WithToken(x)
		g := phone.Create(lightsOut)
		const each = 10
		var all sync.WaitGroup
		try := func(c *apitest.Client, path, body string) {
			if answer, err := c.Try(http.MethodPost, path, body); err != nil || answer.Status >= 300 {
				t.Errorf("%s gave %d %s, %v", path, answer.Status, answer.Body, err)
			}
		}
		all.Go(func() { try(b.WithToken(y), mergePath, mergeBody(x)) })
		all.Go(func() { try(a.WithToken(x), mergePath, mergeBody(y)) })
		for path, body := range map[string]string{g.Path() + "/moves": `{"notation": "r1c1"}`, "/v1/games": hopOver} {
			all.Go(func() {
				for range each {
					try(phone, path, body)
				}
			})
		}
		all.Wait()
		ids, _ := list(b.WithToken(y), "")
		testkit.Same(t, "the games and the moves", []int{len(ids), a.Get(g.Path()).Game().MoveCount}, []int{1 + each, each})
	}
}

func TestAReadThatRacesAMergeSeesThePlayersGames(t *testing.T) {
	a, b, _ := replicas(t)
	for round := range 20 {
		token := newPlayerToken(a)
		phone := a.WithToken(token)
		g := phone.Play(phone.Create(fmt.Sprintf(`{"kind": "lights-out", "seed": %d}`, round)), "r1c1")
		phone.Do(http.MethodDelete, phone.Play(phone.Create(string(g.Setup)), "r1c1").Path(), "") // which puts the player in the standing at once
		var merged atomic.Bool
		var readers sync.WaitGroup
		for _, read := range []struct{ method, path, body, want string }{
			{http.MethodGet, "/v1/games", "", g.ID},
			{http.MethodGet, mePath, "", `"played":1`},
			{http.MethodGet, tokensPath, "", `"id"`},
			{http.MethodGet, g.Path() + "/standing", "", `"players":1,`},
			{http.MethodPost, progressPath, `{"setups": [` + string(g.Setup) + `]}`, g.ID},
		} {
			readers.Go(func() {
				for !merged.Load() && t.Context().Err() == nil {
					if answer, err := phone.Try(read.method, read.path, read.body); !strings.Contains(string(answer.Body), read.want) {
						t.Errorf("%s gave %d %s, %v", read.path, answer.Status, answer.Body, err)
						return
					}
				}
			})
		}
		b.NewPlayer().Post(mergePath, mergeBody(token)).Want(http.StatusOK)
		merged.Store(true)
		readers.Wait()
	}
}

func TestAnExportHasEveryGameWithItsMovesAndNoToken(t *testing.T) {
	guest := serve(t)
	token := newPlayerToken(guest)
	me := guest.WithToken(token)
	testkit.Same(t, "the games of a new player", len(apitest.Read[api.PlayerExport](me.Get(exportPath).Want(http.StatusOK)).Games), 0)
	guest.NewPlayer().Create(hopOver)
	var want []string
	for i := range 50 { // two whole pages
		g, notation := me.Create(lightsOut), strings.TrimSpace(strings.Repeat("r1c2 ", i%3))
		me.Play(g, notation+" r5c5")
		me.Post(g.Path()+"/undo", "").Game()
		want = append(want, g.ID+" "+notation)
	}
	answer := me.Get(exportPath).Want(http.StatusOK)
	export := apitest.Read[api.PlayerExport](answer)
	var got []string
	for _, g := range export.Games {
		got = append(got, g.ID+" "+g.Transcript.Notation)
	}
	testkit.Same(t, "the games", got, want)
	testkit.Same(t, "the games played", export.Player.Kinds[1].Played, 50)
	testkit.Same(t, "whether it has the token", strings.Contains(string(answer.Body), token), false)
}

func TestAnExportThatAMergeOvertakesIsBrokenOff(t *testing.T) {
	t.Parallel()
	srv := servertest.New(t, pgtest.URL(t), server.Config{}, time.Now)
	guest := servertest.Serve(t, srv, server.DefaultTimeouts)
	token, account := newPlayerToken(guest), guest.NewPlayer()
	for range 30 { // more than a page
		guest.WithToken(token).Create(hopOver)
	}
	req := httptest.NewRequestWithContext(t.Context(), http.MethodGet, exportPath, nil)
	req.Header.Set("Authorization", "Bearer "+token)
	reader := slowReader{httptest.NewRecorder(), func() { account.Post(mergePath, mergeBody(token)).Want(http.StatusOK) }}
	defer func() {
		testkit.Same(t, "how the answer ended", fmt.Sprint(recover()), http.ErrAbortHandler.Error())
		testkit.Same(t, "the games sent", strings.Count(reader.Body.String(), `"transcript"`), 25)
		testkit.Same(t, "whether it looks whole", json.Valid(reader.Body.Bytes()), false)
	}()
	srv.ServeHTTP(reader, req)
}

// A slowReader lets something happen before it takes each part of an answer.
type slowReader struct {
	*httptest.ResponseRecorder
	meanwhile func()
}

func (r slowReader) Write(part []byte) (int, error) {
	r.meanwhile()
	return r.ResponseRecorder.Write(part)
}

func TestAMergeKeepsEveryTokenEvenPastTheLimit(t *testing.T) {
	guest := serve(t)
	me := guest.NewPlayer()
	for range 21 {
		me.Post(mergePath, mergeBody(newPlayerToken(guest))).Want(http.StatusOK)
	}
	testkit.Same(t, "the tokens", len(tokens(me)), 22)
	testkit.Same(t, "the refusal", me.Post(tokensPath, "").Problem(409, "token-limit").Detail,
		"A player may have 20 tokens, and you have 22. Revoke 3 first.")
}

func TestStatisticsAreGroupedByVariantDifficultyAndSize(t *testing.T) {
	me := serve(t).NewPlayer()
	for i, moves := range []int{3, 1, 7} {
		body := fmt.Sprintf(`{"notation": "%sr2c2", "elapsedMs": %d}`, strings.Repeat("r1c1 ", moves-1), 3000-1000*i)
		me.Post(me.Create(onePress).Path()+"/moves", body).Game()
	}
	for _, setup := range []string{
		`"lights-out", "size": 3, "wrap": false`, `"lights-out", "size": 3, "par": 2, "pattern": "x"`,
		`"freecell", "deal": 1`, `"freecell", "deal": 2, "variant": "classic", "columns": 8, "autoplay": "safe"`, `"freecell", "daily": "2026-01-01"`,
		`"freecell", "deal": 1, "cells": 1`, `"freecell", "deal": 1, "variant": "seahaven"`, `"freecell", "difficulty": "medium"`,
		`"hop-over"`, `"hop-over", "position": "PP_PBBB"`, `"hop-over", "pink": 2, "gaps": 2`,
	} {
		g := me.Create(`{"kind": ` + setup + "}")
		me.Post(g.Path()+"/moves", apitest.Moves(g.LegalMoves[0])).Game()
	}
	var got []string
	for _, kind := range apitest.Read[struct {
		Kinds []struct{ Groups []json.RawMessage }
	}](me.Get(mePath)).Kinds {
		for _, group := range kind.Groups {
			got = append(got, string(group))
			var parts struct{ Setup json.RawMessage }
			testkit.Check(t, json.Unmarshal(group, &parts))
			me.Create(string(parts.Setup))
		}
	}
	testkit.Same(t, "the groups", got, []string{
		`{"setup":{"kind":"freecell","variant":"classic"},"played":3,"won":0}`,
		`{"setup":{"kind":"freecell","variant":"classic","cells":1},"played":1,"won":0}`,
		`{"setup":{"kind":"freecell","variant":"seahaven"},"played":1,"won":0}`,
		`{"setup":{"kind":"freecell","variant":"classic","difficulty":"medium"},"played":1,"won":0}`,
		`{"setup":{"kind":"lights-out","rows":3,"cols":3},"played":4,"won":3,` +
			`"bestMoves":1,"meanMoves":3.6666666666666665,"bestElapsedMs":1000,"meanElapsedMs":2000}`,
		`{"setup":{"kind":"lights-out","rows":3,"cols":3,"par":2,"pattern":"x"},"played":1,"won":0}`,
		`{"setup":{"kind":"hop-over","pink":3,"blue":3,"rules":"relaxed"},"played":2,"won":0}`,
		`{"setup":{"kind":"hop-over","pink":2,"blue":3,"rules":"relaxed","gaps":2},"played":1,"won":0}`,
	})
}

func TestASeriesHasItsOwnBoardsStreaksAndLists(t *testing.T) {
	guest, _ := serveAt(t, time.Date(2026, 12, 3, 18, 0, 0, 0, time.UTC))
	me := guest.NewPlayer()
	daily := func(series string, day int) string {
		return fmt.Sprintf(`{"kind": "lights-out", "rows": 2, "cols": 3, "seed": 7, "series": %q, "daily": "2026-12-0%d"}`, series, day)
	}
	var club []string
	for day := 1; day <= 3; day++ {
		g := me.Win(apitest.Read[apitest.Game](me.Post(resumePath, daily("club", day)).Want(http.StatusCreated)))
		testkit.Same(t, "the board", g.Position, "000\n000\n")
		testkit.Same(t, "the game of its own setup", me.Post(resumePath, string(g.Setup)).Game().ID, g.ID)
		club = append(club, g.ID)
	}
	me.Play(apitest.Read[apitest.Game](me.Post(resumePath, daily("pub", 3)).Want(http.StatusCreated)), "r1c1")
	builtIn := me.Create(`{"kind": "lights-out", "daily": "2026-12-03"}`)

	stats := apitest.Read[api.Player](me.Get(mePath)).Kinds[1]
	testkit.Same(t, "the built-in streak", stats.LongestDailyStreak, 0)
	testkit.Same(t, "the series", *stats.Series, []api.SeriesStatistics{{Name: "club", DailyStreak: 3, LongestDailyStreak: 3, OnTimeStreak: 1}, {Name: "pub"}})
	for query, want := range map[string][]string{"daily=2026-12-03": {builtIn.ID}, "series=club&daily=2026-12-02": club[1:2], "series=none": nil} {
		ids, _ := list(me, query)
		testkit.Same(t, query, fmt.Sprint(ids), fmt.Sprint(want))
	}
	for _, query := range []string{"series=club", "series=club&sort=updated&dailyFrom=2026-12-01"} {
		ids, _ := list(me, query)
		testkit.Same(t, query, len(ids), 3)
	}

	seahaven := me.Create(`{"kind": "freecell", "variant": "seahaven", "deal": 5, "series": "club", "daily": "2026-12-01"}`)
	testkit.Same(t, "the deal", seahaven.Position, me.Create(`{"kind": "freecell", "variant": "seahaven", "deal": 5}`).Position)
	for _, members := range []string{
		`"series": "club"`, `"series": "club", "daily": "soon"`, `"series": "club", "daily": "2026-12-05"`, `"series": 5, "daily": "2026-12-01"`,
		`"series": "a b", "daily": "2026-12-01"`, `"series": "", "daily": "2026-12-01"`,
	} {
		me.Post("/v1/games", `{"kind": "hop-over", `+members+"}").Problem(400, "invalid-request")
	}
}

func TestClaimingAGameChangesItsTag(t *testing.T) {
	guest := serve(t)
	g := guest.Create(hopOver)
	tag := guest.Get(g.Path()).Header.Get("ETag")
	guest.NewPlayer().Post(g.Path()+"/claim", "").Game()
	testkit.Same(t, "whether it is owned", *guest.With("If-None-Match", tag).Get(g.Path()).Game().Owned, true)
}
