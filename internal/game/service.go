package game

import (
	"context"
	"errors"
	"time"

	"github.com/puzzled/puzzled/internal/puzzle"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Solvers do a service's costly work, so that whoever provides them can bound it.
type Solvers interface {
	// Solve solves a state of a puzzle of the given kind. The caller does not
	// alter the solution, so it may be shared.
	Solve(ctx context.Context, kind string, state puzzle.State, effort puzzle.Effort) (puzzle.Solution, error)
	// Run calls job when there is room for a task of its sort. A LayOut may be
	// stopped through its context, and called again.
	Run(ctx context.Context, task Task, job func(context.Context) error) error
}

// A Task is a sort of costly work other than a solve.
type Task string

// The tasks.
const (
	// LayOut turns a setup into a board. It is usually instant, but picking a
	// deal by its difficulty is many solves.
	LayOut Task = "lay-out"
	// LongWalk goes through hundreds or thousands of moves, and gathers their
	// effects: up to a few MiB.
	LongWalk Task = "long-walk"
	// LongReview looks for detours along a long line, and holds hundreds of states
	// meanwhile. It is the one task whose job calls Solve.
	LongReview Task = "long-review"
)

// Config is what a Service is made from.
type Config struct {
	Store   Store
	Solvers Solvers
	Puzzles []puzzle.Puzzle
	Now     func() time.Time
}

// A Service plays games. It keeps nothing that matters in memory, so any
// number of them may share a store.
type Service struct {
	store   Store
	solvers Solvers
	clock   func() time.Time
	puzzles []puzzle.Puzzle
	byKind  map[string]puzzle.Puzzle
	kinds   []string
	locks   gameLocks
	recent  *recentCache // as this service last wrote them
}

// NewService returns a service.
func NewService(config Config) *Service {
	s := &Service{store: config.Store, solvers: config.Solvers, clock: config.Now, puzzles: config.Puzzles, byKind: map[string]puzzle.Puzzle{}}
	s.recent = newRecentCache()
	for _, p := range config.Puzzles {
		kind := p.About().Kind
		s.byKind[kind] = p
		s.kinds = append(s.kinds, kind)
	}
	return s
}

// Puzzles lists the puzzles that the service plays, in the order given.
func (s *Service) Puzzles() []puzzle.Puzzle { return s.puzzles }

// Kinds lists their kinds.
func (s *Service) Kinds() []string { return s.kinds }

// Get returns a game. Anyone with its id may look.
func (s *Service) Get(ctx context.Context, id ID) (*Game, error) {
	g, _, err := s.load(ctx, id, nil)
	return g, err
}

// withGame reads a game and makes an attempt with it, until no other request overtakes that.
func withGame[T any](ctx context.Context, s *Service, id ID, attempt func(*Game) (T, error)) (T, error) {
	return untilFresh(func() (none T, err error) {
		g, err := s.Get(ctx, id)
		if err != nil {
			return none, err
		}
		return attempt(g)
	})
}

// withOwnGame is withGame for a player who must be allowed to change the game.
func withOwnGame[T any](ctx context.Context, s *Service, id, player ID, attempt func(*Game) (T, error)) (T, error) {
	return withGame(ctx, s, id, func(g *Game) (none T, err error) {
		if err := g.admit(player); err != nil {
			return none, err
		}
		return attempt(g)
	})
}

func (s *Service) load(ctx context.Context, id ID, keyHash []byte) (*Game, *Receipt, error) {
	record, receipt, err := s.store.Game(ctx, id, keyHash)
	if err != nil {
		return nil, nil, err
	}
	record.fixPlayedAt()
	g := &Game{Record: record, puzzle: s.byKind[record.Kind]}
	if g.rules, err = s.RulesOf(&record); err == nil {
		g.State, err = g.open(record.Position)
	}
	if err != nil {
		return nil, nil, err
	}
	return g, receipt, nil
}

// latestFormat is the newest storage format whose rules this code knows.
const latestFormat = 3

// RulesOf returns the rules that a stored game is played under.
func (s *Service) RulesOf(r *Record) (puzzle.Rules, error) {
	p := s.byKind[r.Kind]
	if p == nil || r.Format > latestFormat {
		return nil, refusal.New(refusal.Unavailable, "This game has rules that only a newer server knows.")
	}
	rules, err := p.Rules(r.Setup)
	if err != nil {
		return nil, internal("a stored setup", err)
	}
	return rules, nil
}

// save writes g with what an update adds to it, and remembers the game for its next request.
func (s *Service) save(ctx context.Context, g *Game, update *Update) error {
	if g.Assisted && g.FirstMoveAt == nil {
		g.FirstMoveAt = new(s.now()) // help begins a game, as a move does
	}
	update.Record = &g.Record
	if err := s.store.SaveGame(ctx, update); err != nil {
		s.recent.Remove(g.ID)
		return err
	}
	s.recent.Add(g.ID, *g)
	return nil
}

// remembered returns a copy of the game as this service last wrote it, if the player
// may change that, or else nil. It is only a guess until a write to the game succeeds.
func (s *Service) remembered(id, player ID) *Game {
	guess, ok := s.recent.Get(id)
	if !ok || guess.admit(player) != nil {
		return nil
	}
	return &guess
}

// isTurnedAway reports whether a request was refused for a reason that a fresh read of its game would not change.
func isTurnedAway(err error) bool {
	code := refusal.CodeOf(err)
	return code == refusal.Unavailable || code == refusal.RateLimited
}

// internal reports that a puzzle refused something of the server's own making.
// It hides the refusal, for the caller is not to blame.
func internal(what string, err error) error {
	return errors.New(what + " was refused: " + err.Error())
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

// now is the time as a store will hand it back.
func (s *Service) now() time.Time { return s.clock().UTC().Truncate(time.Microsecond) }
