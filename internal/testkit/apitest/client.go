package apitest

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/api"
)

// A Client calls one server on behalf of a test.
type Client struct {
	URL string

	tb     testing.TB
	http   *http.Client
	header http.Header
}

// NewClient returns a client of the server at url.
func NewClient(tb testing.TB, url string) *Client {
	tb.Helper()
	return &Client{URL: url, tb: tb, http: HTTPClient(tb), header: http.Header{}}
}

// With returns a client that also sends a header.
func (c *Client) With(name, value string) *Client {
	with := *c
	with.header = c.header.Clone()
	with.header.Add(name, value)
	return &with
}

// WithKey returns a client that sends an idempotency key.
func (c *Client) WithKey(key string) *Client { return c.With("Idempotency-Key", key) }

// WithToken returns a client that sends a player's token.
func (c *Client) WithToken(token string) *Client { return c.With("Authorization", "Bearer "+token) }

// NewPlayer returns a client that sends the token of a new player.
func (c *Client) NewPlayer() *Client {
	c.tb.Helper()
	player := Read[api.NewPlayer](c.Post("/v1/players", "").Want(http.StatusCreated))
	return c.WithToken(player.Token)
}

// Try sends a request that may get no answer. Any goroutine may call it.
func (c *Client) Try(method, path, body string) (Answer, error) {
	req, err := http.NewRequestWithContext(c.tb.Context(), method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return Answer{}, err
	}
	req.Header = c.header.Clone()
	res, err := c.http.Do(req)
	if err != nil {
		return Answer{}, err
	}
	defer res.Body.Close()
	answer := Answer{Status: res.StatusCode, Header: res.Header, tb: c.tb}
	answer.Body, err = io.ReadAll(res.Body)
	return answer, err
}

// Do sends a request.
func (c *Client) Do(method, path, body string) Answer {
	c.tb.Helper()
	answer, err := c.Try(method, path, body)
	if err != nil {
		c.tb.Fatal(err)
	}
	return answer
}

// Get sends a GET.
func (c *Client) Get(path string) Answer {
	c.tb.Helper()
	return c.Do(http.MethodGet, path, "")
}

// Post sends a POST.
func (c *Client) Post(path, body string) Answer {
	c.tb.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Create starts a game.
func (c *Client) Create(setup string) Game {
	c.tb.Helper()
	return Read[Game](c.Post("/v1/games", setup).Want(http.StatusCreated))
}

// Play makes the moves in a text.
func (c *Client) Play(g Game, notation string) Game {
	c.tb.Helper()
	return c.Post(g.Path()+"/moves", JSON(map[string]string{"notation": notation})).Game()
}

// Win plays a game's solution.
func (c *Client) Win(g Game) Game {
	c.tb.Helper()
	solution := Read[api.Solution](c.Post("/v1/solve?effort=fast", string(g.Setup)).Want(http.StatusOK))
	c.Post(g.Path()+"/restart", "").Game()
	if g = c.Play(g, solution.Notation); g.Status != api.StatusWon {
		c.tb.Fatalf("after its solution the game is %s", g.Status)
	}
	return g
}

// History returns all the moves that stand.
func (c *Client) History(g Game) []api.PlayedMove {
	c.tb.Helper()
	var moves []api.PlayedMove
	for cursor := new(""); cursor != nil; {
		page := Read[api.MovePage](c.Get(g.Path() + "/moves?limit=200&cursor=" + *cursor).Want(http.StatusOK))
		moves, cursor = append(moves, page.Items...), page.NextCursor
	}
	return moves
}

// A Game is a game of any kind.
type Game struct {
	api.Progress
	Kind       string            `json:"kind"`
	Setup      json.RawMessage   `json:"setup"`
	Board      json.RawMessage   `json:"board"`
	LegalMoves []json.RawMessage `json:"legalMoves"`
	Finish     []json.RawMessage `json:"finish"`
	Effects    json.RawMessage   `json:"effects"`
	Previews   []Preview         `json:"previews"`
	Warnings   []string          `json:"warnings"`
}

// A Preview is a move of any kind, with its effects.
type Preview struct{ Move, Effects json.RawMessage }

// Path is the game's address.
func (g Game) Path() string { return "/v1/games/" + g.ID }

// An Answer is what the server said.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte

	tb testing.TB
}

// Want ends the test unless the answer has the given status.
func (a Answer) Want(status int) Answer {
	a.tb.Helper()
	if a.Status != status {
		a.tb.Fatalf("got status %d, want %d: %.1000s", a.Status, status, a.Body)
	}
	return a
}

// Game ends the test unless the answer is a 200 with a game.
func (a Answer) Game() Game {
	a.tb.Helper()
	return Read[Game](a.Want(http.StatusOK))
}

// A Problem is a problem whose game is of any kind.
type Problem struct {
	api.Problem
	Game *Game `json:"game"`
}

// Problem ends the test unless the answer is the given problem.
func (a Answer) Problem(status int, code string) Problem {
	a.tb.Helper()
	p := Read[Problem](a.Want(status))
	if p.Code != code || p.Status != status || p.Type != "/problems/"+code {
		a.tb.Fatalf("want the problem %d %s, got %.1000s", status, code, a.Body)
	}
	return p
}

// Read decodes an answer's body.
func Read[T any](a Answer) T {
	a.tb.Helper()
	var value T
	if err := json.Unmarshal(a.Body, &value); err != nil {
		a.tb.Fatalf("%v in %.1000s", err, a.Body)
	}
	return value
}

// JSON encodes a value that is known to encode.
func JSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Moves is the body of a request to make the given moves.
func Moves[M any](moves ...M) string { return JSON(map[string]any{"moves": moves}) }
