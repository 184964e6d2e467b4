//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"os/exec"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
	"github.com/puzzled/puzzled/internal/testkit/oidctest"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
	"github.com/puzzled/puzzled/internal/testkit/process"
)

// startRelease runs the server of a release's commit, which must keep working beside this source.
func startRelease(t *testing.T, commit, database string) *apitest.Client {
	t.Helper()
	if exec.Command("git", "cat-file", "-e", commit).Run() != nil {
		testkit.Missing(t, "git, and the history back to "+commit)
	}
	dir := t.TempDir()
	if output, err := exec.Command("sh", "-c", `git -C ../.. archive "$0" | tar -xC "$1"`, commit, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	release := testkit.Must(process.BuildFrom(t.Context(), dir, dir))(t)
	server := testkit.Must(process.Start(release, t.Output(), "--database-url="+database, "--log-level=error"))(t)
	t.Cleanup(server.Kill)
	return apitest.NewReleaseClient(t, server.URL)
}

func TestEachReleaseServesThroughAnUpgradeAndBesideIt(t *testing.T) {
	t.Parallel()
	// Each release would misread the game of its setup.
	t.Run("1", func(t *testing.T) { upgradeFrom(t, "30f2d07", `{"kind": "freecell", "deal": 1, "variant": "relaxed"}`) })
	t.Run("2", func(t *testing.T) {
		upgradeFrom(t, "f29b09b", `{"kind": "freecell", "deal": 1, "series": "club", "daily": "2026-01-01"}`)
	})
}

const twoBirds = `{"kind": "hop-over", "pink": 1, "blue": 1}`

// A helpedGame has had help and no move. Its player started another game of the puzzle before it.
type helpedGame struct {
	token        string
	idle, helped apitest.Game
}

// takeHelp has new players take each kind of help.
func takeHelp(guest *apitest.Client) (games []helpedGame) {
	for _, help := range []string{"/hint", "/solution"} {
		token := apitest.Read[api.NewPlayer](guest.Post("/v1/players", "")).Token
		c := guest.WithToken(token)
		g := helpedGame{token: token, idle: c.Create(twoBirds), helped: c.Create(twoBirds)}
		c.Post(g.helped.Path()+help, "").Want(http.StatusOK)
		games = append(games, g)
	}
	return games
}

// helpCounts checks that each helped game stays its player's first, although no release stored the time of its help.
func helpCounts(t *testing.T, database string, current *apitest.Client, games []helpedGame) {
	t.Helper()
	eventually(t, "the help is tallied", func() bool {
		return pgtest.Value[int](t, database, `SELECT count(*) FROM games WHERE assisted AND tallied < 1`) == 0
	})
	for _, g := range games {
		c := apitest.NewClient(t, current.URL).WithToken(g.token)
		isFirst := func(when string) {
			testkit.Same(t, "the resumed game "+when, c.Post("/v1/players/me/resume", twoBirds).Game().ID, g.helped.ID)
			progress := apitest.Read[struct{ Items []struct{ GameID string } }](c.Post("/v1/players/me/progress", `{"setups": [`+twoBirds+`]}`))
			testkit.Same(t, "the game in the progress "+when, progress.Items[0].GameID, g.helped.ID)
			standing := apitest.Read[api.Standing](c.Get(g.idle.Path() + "/standing"))
			testkit.Same(t, "the players and the winners "+when, []int{standing.Players, standing.Winners}, []int{len(games), 0})
		}
		isFirst("at first")
		c.Play(g.idle, "1 3 2")
		isFirst("after a win in the other game")
		c.Post(g.helped.Path()+"/report", `{"hintsUsed": 2}`).Game()
		c.Play(g.helped, "1")
		isFirst("after more help and a move")
	}
}

func upgradeFrom(t *testing.T, commit, newerSetup string) {
	t.Helper()
	database := pgtest.URL(t)
	stranger := startRelease(t, commit, database)
	token := "Bearer " + apitest.Read[api.NewPlayer](stranger.Post("/v1/players", "")).Token
	old := stranger.With("Authorization", token)
	busy := old.Create(lightsOut)
	helpBefore := takeHelp(stranger)

	var moves atomic.Int64
	var upgraded atomic.Bool
	var player sync.WaitGroup
	t.Cleanup(player.Wait)
	player.Go(func() {
		for !upgraded.Load() && t.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond) // a game has room for only so many moves
			if answer, err := old.Try(http.MethodPost, busy.Path()+"/moves", `{"notation": "r1c1"}`); answer.Status != http.StatusOK {
				t.Errorf("during the upgrade the release gave %d %s, %v", answer.Status, answer.Body, err)
				return
			}
			moves.Add(1)
		}
	})
	eventually(t, "the release is busy", func() bool { return moves.Load() > 10 || t.Failed() })
	_, current := start(t, "--database-url="+database)
	current = current.With("Authorization", token)
	upgraded.Store(true)
	player.Wait()
	testkit.Same(t, "the busy game's version", current.Get(busy.Path()).Game().Version, moves.Load()+1)
	helpCounts(t, database, current, append(helpBefore, takeHelp(stranger)...))

	for _, servers := range [][2]*apitest.Client{{old, current}, {current, old}} {
		g := servers[0].Create(lightsOut)
		const n = 10
		for i := range n {
			light := fmt.Sprint("r1c", i+1)
			servers[i%2].WithKey(light).Play(g, light)
			servers[(i+1)%2].WithKey(light).Play(g, light) // each knows the other's receipts
		}
		holdsEachOnce(t, current, g, n)
		servers[1].Post(g.Path()+"/hint", "").Want(http.StatusOK)
		servers[0].Post(g.Path()+"/undo", `{"steps": 3}`).Game()
		servers[1].Post(g.Path()+"/undo", "").Game()
		if g = current.Get(g.Path()).Game(); servers[0] == current && *g.MovesUndone != 4 {
			t.Errorf("%d moves are counted as undone", *g.MovesUndone)
		}
	}
	testkit.Same(t, "the games that lack a column which follows from a write", pgtest.Value[int](t, database, `
		SELECT count(*) FROM games WHERE version = 13 AND first_move_at IS NULL OR updated_minute IS DISTINCT FROM date_bin('1 minute', updated_at, 'epoch')`), 0)

	variant := current.Create(newerSetup)
	old.Post(variant.Path()+"/moves", `{"notation": "1a"}`).Problem(503, "unavailable")
	old.Post(variant.Path()+"/moves", `{"notation": "1a 1b"}`).Problem(503, "unavailable")
	testkit.Same(t, "the variant's version", current.Get(variant.Path()).Game().Version, 1)

	// A game that the release started is found again, and a merge shows on the release too.
	started := old.Create(`{"kind": "freecell", "deal": 7}`)
	testkit.Same(t, "the resumed game", current.Post("/v1/players/me/resume", string(started.Setup)).Game().ID, started.ID)
	guestToken := apitest.Read[api.NewPlayer](stranger.Post("/v1/players", "")).Token
	merged := stranger.WithToken(guestToken).Play(stranger.WithToken(guestToken).Create(lightsOut), "r1c1")
	current.Post("/v1/players/me/merge", apitest.JSON(map[string]string{"token": guestToken})).Want(http.StatusOK)
	testkit.Same(t, "the merged game's moves", old.Play(merged, "r1c2").MoveCount, 2)
	playThrough(t, stranger)
}

// The second release remembers whose a token is, and cannot learn that it has passed to another player.
func TestTheSecondReleaseLeavesAMergedTokenToNewerServers(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	old := startRelease(t, "f29b09b", database)
	newToken := func() string { return apitest.Read[api.NewPlayer](old.Post("/v1/players", "")).Token }
	callerToken, guestToken := newToken(), newToken()
	caller, guest := old.WithToken(callerToken), old.WithToken(guestToken)
	secondDevice := old.WithToken(apitest.Read[api.NewToken](guest.Post("/v1/players/me/tokens", "")).Token)
	g := secondDevice.Play(guest.Create(lightsOut), "r1c1")

	_, current := start(t, "--database-url="+database)
	current.WithToken(callerToken).Post("/v1/players/me/merge", apitest.JSON(map[string]string{"token": guestToken})).Want(http.StatusOK)

	// A 401 or 403 would make an app give up, and a 200 would speak of a player who is gone.
	for _, device := range []*apitest.Client{guest, secondDevice} {
		device.WithKey("queued").Post(g.Path()+"/moves", `{"notation": "r1c2"}`).Problem(503, "unavailable")
		device.Post("/v1/games", lightsOut).Problem(503, "unavailable")
		device.Get("/v1/games").Problem(503, "unavailable")
		device.Get("/v1/players/me").Problem(503, "unavailable")
		device.Do(http.MethodDelete, "/v1/players/me", "").Problem(503, "unavailable")
	}
	testkit.Same(t, "the moves after the retry", current.WithToken(guestToken).WithKey("queued").Play(g, "r1c2").MoveCount, 2)
	testkit.Same(t, "the moves after the caller's", caller.Play(g, "r1c3").MoveCount, 3)
}

// The second release would list a sign-in among the tokens, and let it be revoked.
func TestTheSecondReleaseLeavesASignedInPlayerToNewerServers(t *testing.T) {
	t.Parallel()
	database, provider := pgtest.URL(t), oidctest.New(t)
	old := startRelease(t, "f29b09b", database)
	_, current := start(t, "--database-url="+database, "--oidc-issuer="+provider.Issuer, "--oidc-audience="+oidctest.Audience)
	ann := current.WithToken(provider.Do(t, "token?subject=ann"))
	id := apitest.Read[api.Player](ann.Get("/v1/players/me")).ID
	device := old.WithToken(apitest.Read[api.NewToken](ann.Post("/v1/players/me/tokens", "")).Token)

	device.Do(http.MethodDelete, "/v1/players/me/tokens/"+id, "").Problem(503, "unavailable")
	testkit.Same(t, "the player who signs in", apitest.Read[api.Player](ann.Get("/v1/players/me")).ID, id)
}
