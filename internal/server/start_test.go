package server_test

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

func freshPath() string { return "/v1/games/" + game.NewID(rand.Read).String() }

func TestOnlyARepeatByTheSameCallerGetsAGameWhoseIDIsTaken(t *testing.T) {
	guest := serve(t)
	me, other := guest.NewPlayer(), guest.NewPlayer()
	const random = `{"kind": "lights-out", "par": 9}`
	for _, callers := range [][3]*apitest.Client{{me, other, guest}, {guest, me, other}} {
		c, path := callers[0], freshPath()
		first := c.Do(http.MethodPut, path, random).Want(http.StatusCreated)
		g := apitest.Read[apitest.Game](first)
		testkit.Same(t, "the id and Location", []string{g.Path(), first.Header.Get("Location")}, []string{path, path})

		g = c.Play(g, "r1c1")
		g.Effects = []byte("[]")
		testkit.Same(t, "the repeat", c.Do(http.MethodPut, path, `{"par":9.0,"kind":"lights-out"}`).Game(), g)
		c.Do(http.MethodPut, path, hopOver).Problem(409, "id-taken")
		for _, stranger := range callers[1:] {
			if p := stranger.Do(http.MethodPut, path, random).Problem(409, "id-taken"); p.Game != nil {
				t.Error("the refusal shows the game")
			}
		}
		unchanged(t, c, g)
	}
	guest.Do(http.MethodPut, guest.Create(hopOver).Path(), hopOver).Problem(409, "id-taken")
}

func TestRacingRepeatsStartOneGame(t *testing.T) {
	c, path := serve(t), freshPath()
	statuses, positions := make([]int, 8), make([]string, 8)
	var racers sync.WaitGroup
	for i := range statuses {
		racers.Go(func() {
			answer, err := c.Try(http.MethodPut, path, `{"kind": "freecell"}`)
			if statuses[i] = answer.Status; err == nil {
				positions[i] = apitest.Read[apitest.Game](answer).Position
			}
		})
	}
	racers.Wait()
	slices.Sort(statuses)
	testkit.Same(t, "statuses", statuses, []int{200, 200, 200, 200, 200, 200, 200, 201})
	testkit.Same(t, "boards", slices.Compact(positions), []string{c.Get(path).Game().Position})
}

func TestAnIDOfTheWrongFormStartsNothing(t *testing.T) {
	c := serve(t)
	for _, id := range []string{"mine", "AAAAAAAAAAAAAAAAAAAAAA", "3q2-7wEjRWeJq83vASNFZx", "0b9e7f6a-3c1d-4e5f-8a7b-9c0d1e2f3a4b"} {
		p := c.Do(http.MethodPut, "/v1/games/"+id, hopOver).Problem(400, "invalid-request")
		testkit.Same(t, "the parameter at fault", *(*p.Errors)[0].Parameter, "id")
	}
	path := freshPath()
	c.Do(http.MethodPut, path, `{"kind": "hop-over", "pink": 0}`).Problem(400, "invalid-request")
	c.Do(http.MethodPut, path, hopOver).Want(http.StatusCreated)
}
