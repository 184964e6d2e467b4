package game

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/solving"
)

// A Service plays games. It keeps nothing that matters in memory, so any
// number of them may share a store.
type Service struct {
	store   Store
	solvers *solving.Pool
	puzzles []puzzle.Puzzle
	byKind  map[string]puzzle.Puzzle
	turns   turns
	recent  *lru.Cache[ID, Game] // as this service last wrote them
}

// recentGames is how many games a service remembers, at 1 to 4 KiB each.
const recentGames = 8192

// NewService returns a service for the given puzzles.
func NewService(store Store, solvers *solving.Pool, puzzles []puzzle.Puzzle) *Service {
	s := &Service{store: store, solvers: solvers, puzzles: puzzles, byKind: map[string]puzzle.Puzzle{}}
	s.recent, _ = lru.New[ID, Game](recentGames) // fails only for a size below 1
	for _, p := range puzzles {
		s.byKind[p.About().Kind] = p
	}
	return s
}

// Create starts a game, which belongs to owner unless that is zero.
func (s *Service) Create(ctx context.Context, owner ID, setup json.RawMessage) (*Game, error) {
	g, err := s.layOut(ctx, setup)
	if err != nil {
		return nil, err
	}
	if g.State.Rules().Exact() {
		solution, err := s.solve(ctx, g, g.State, puzzle.Fast)
		if err != nil {
			return nil, err
		}
		if solution.Verdict == puzzle.Winnable {
			g.Par = new(len(solution.Moves))
		}
	}
	g.ID, g.Owner, g.CreatedAt = newID(), owner, now()
	g.moveTo(0, g.State, g.CreatedAt)
	g.Start = g.Position
	return g, s.store.CreateGame(ctx, &g.Record)
}

// layOut turns a setup into a game that has a board, and as yet nothing else.
func (s *Service) layOut(ctx context.Context, setup json.RawMessage) (*Game, error) {
	var common struct{ Kind, Daily string }
	if err := json.Unmarshal(setup, &common); err != nil {
		return nil, refusal.Member("", "A setup is a JSON object, whose kind and daily are strings.")
	}
	g := &Game{Record: Record{Kind: common.Kind}, puzzle: s.byKind[common.Kind]}
	if g.puzzle == nil {
		return nil, refusal.Member("/kind", "There is no such kind. GET /v1/puzzles lists them.")
	}
	// What is not a date at all is for the puzzle to refuse.
	if day, err := time.Parse(time.DateOnly, common.Daily); err == nil {
		if tomorrow := today().AddDate(0, 0, 1); day.After(tomorrow) {
			return nil, refusal.Member("/daily", "The puzzle of %s is not out yet. The latest is that of %s, tomorrow in UTC.",
				common.Daily, tomorrow.Format(time.DateOnly))
		}
		g.Daily = &day
	}
	// Picking a winnable deal or an exact par takes some solving.
	err := s.solvers.Run(ctx, solving.Instant, func() (err error) {
		opening, err := g.puzzle.Start(ctx, setup, rand.Uint64()) // a board is no secret
		g.Setup, g.State = opening.Setup, opening.State
		return err
	})
	return g, err
}

// Get returns a game. Anyone with its id may look.
func (s *Service) Get(ctx context.Context, id ID) (*Game, error) {
	g, _, err := s.load(ctx, id, nil)
	return g, err
}

// Delete removes a game.
func (s *Service) Delete(ctx context.Context, id, player ID) error {
	if _, err := s.getAs(ctx, id, player); err != nil {
		return err
	}
	return s.store.DeleteGame(ctx, id)
}

// getAs returns a game that player may change.
func (s *Service) getAs(ctx context.Context, id, player ID) (*Game, error) {
	g, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return g, g.admit(player)
}

func (s *Service) load(ctx context.Context, id ID, keyHash []byte) (*Game, *Receipt, error) {
	record, receipt, err := s.store.Game(ctx, id, keyHash)
	if err != nil {
		return nil, nil, err
	}
	g := &Game{Record: record, puzzle: s.byKind[record.Kind]}
	if g.puzzle == nil {
		return nil, nil, refusal.New(refusal.Unavailable, "This game is of the kind %q, which only a newer server knows. Try again shortly.", record.Kind)
	}
	if g.State, err = g.open(record.Position); err != nil {
		return nil, nil, err
	}
	return g, receipt, nil
}

// open reads one of the game's stored positions.
func (g *Game) open(position string) (puzzle.State, error) {
	rules, err := g.puzzle.Rules(g.Setup)
	if err != nil {
		return nil, internal("a stored setup", err)
	}
	state, err := rules.Open(position)
	if err != nil {
		return nil, internal("a stored position", err)
	}
	return state, nil
}

// internal reports that a puzzle refused something of the server's own making.
// It hides the refusal, for the caller is not to blame.
func internal(what string, err error) error {
	return errors.New(what + " was refused: " + err.Error())
}

func (s *Service) solve(ctx context.Context, g *Game, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error) {
	return s.solvers.Solve(ctx, g.puzzle.About(), state, effort)
}

// untilFresh repeats an attempt for as long as other requests overtake it. Each
// repeat means that one of them succeeded, so together they always progress.
func untilFresh[T any](attempt func() (T, error)) (T, error) {
	for {
		if result, err := attempt(); !errors.Is(err, ErrStale) {
			return result, err
		}
	}
}

// now is the time as Postgres will hand it back.
func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

func today() time.Time { return now().Truncate(24 * time.Hour) }
