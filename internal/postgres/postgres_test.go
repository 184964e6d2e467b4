package postgres

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func open(t *testing.T) *Store {
	t.Helper()
	t.Parallel()
	s, err := Open(t.Context(), pgtest.URL(t))
	testkit.Check(t, err)
	t.Cleanup(s.Close)
	return s
}

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func randomID() (id game.ID) {
	_, _ = rand.Read(id[:])
	return id
}

func createGame(t *testing.T, s *Store, owner game.ID) *game.Record {
	t.Helper()
	r := &game.Record{
		ID: randomID(), Owner: owner, Kind: "any", Setup: []byte(`{"b":1,"a":2}`), Start: "start", Position: "start",
		Status: game.Playing, Version: 1, CreatedAt: noon, UpdatedAt: noon,
	}
	testkit.Check(t, s.CreateGame(t.Context(), &game.Update{Record: r}))
	return r
}

func createPlayer(t *testing.T, s *Store) game.ID {
	t.Helper()
	id := randomID()
	testkit.Check(t, s.CreatePlayer(t.Context(), id, id[:]))
	return id
}

// oneMore is an update that adds a move to a game.
func oneMore(r game.Record) *game.Update {
	r.Version++
	r.MoveCount++
	r.LineLength++
	return &game.Update{Record: &r, Moves: []game.Move{{Number: r.MoveCount, Move: []byte(`{}`), Notation: "m", PlayedAt: r.UpdatedAt}}}
}

func count(t *testing.T, s *Store, table string) (n int) {
	t.Helper()
	testkit.Check(t, s.pool.QueryRow(t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
	return n
}

func TestAnUpdateIsReadBackWholeAndDeletedWhole(t *testing.T) {
	t.Parallel()
	// Only an update without a plan may share a trip, so the two take different SQL.
	t.Run("shared", func(t *testing.T) { checkUpdate(t, nil) })
	t.Run("alone", func(t *testing.T) {
		checkUpdate(t, &game.Plan{Position: "p", Moves: []json.RawMessage{[]byte(`{"x":1}`)}, Optimal: true})
	})
}

func checkUpdate(t *testing.T, newPlan *game.Plan) {
	t.Helper()
	s, ctx := open(t), t.Context()
	owner := createPlayer(t, s)
	u := oneMore(*createGame(t, s, owner))
	u.Position, u.Status, u.StuckReason = `it's "text"; \ -- ♥`, game.Stuck, "no-moves"
	u.Best, u.WonAt, u.HintsUsed, u.HintedVersion, u.Assisted = new(0), &noon, 3, 2, true
	u.Moves[0].Checkpoint = u.Position
	u.Receipt = &game.Receipt{KeyHash: []byte{1}, RequestHash: []byte{2}, Version: u.Version, EffectsFrom: 7}
	u.Plan = newPlan
	testkit.Check(t, s.SaveGame(ctx, u))
	again := oneMore(*u.Record)
	again.Receipt, again.Plan = u.Receipt, newPlan
	if err := s.SaveGame(ctx, again); !errors.Is(err, game.ErrStale) {
		t.Errorf("a second update with the same key gave %v", err)
	}

	record, receipt, err1 := s.Game(ctx, u.ID, []byte{1})
	moves, err2 := s.Line(ctx, u.ID, u.Revision, 1, 1)
	plan, err3 := s.Plan(ctx, u.ID)
	testkit.Check(t, errors.Join(err1, err2, err3))
	if diff := cmp.Diff(u, &game.Update{Record: &record, Moves: moves, Receipt: receipt, Plan: plan}); diff != "" {
		t.Errorf("(-saved +read):\n%s", diff)
	}
	if _, err := s.Line(ctx, u.ID, u.Revision-1, 1, 1); !errors.Is(err, game.ErrStale) {
		t.Errorf("the line of an old version gave %v", err)
	}

	testkit.Check(t, s.DeletePlayer(ctx, owner))
	for _, table := range []string{"players", "games", "moves", "receipts", "plans"} {
		if n := count(t, s, table); n != 0 {
			t.Errorf("%d rows are left in %s", n, table)
		}
	}
	record.ID = randomID()
	if err := s.CreateGame(ctx, &game.Update{Record: &record}); !errors.Is(err, game.ErrNoPlayer) {
		t.Errorf("a game for a deleted player gave %v", err)
	}
}

// saveAll saves updates at once, so that they share trips.
func saveAll(t *testing.T, s *Store, updates []*game.Update) []error {
	t.Helper()
	errs := make([]error, len(updates))
	var savers sync.WaitGroup
	for i, u := range updates {
		savers.Go(func() { errs[i] = s.SaveGame(t.Context(), u) })
	}
	savers.Wait()
	return errs
}

func TestOfWritesFromOneRevisionExactlyOneLands(t *testing.T) {
	s := open(t)
	saved := 0
	r, updates := createGame(t, s, game.ID{}), make([]*game.Update, 32)
	for i := range updates {
		updates[i] = oneMore(*r)
	}
	for _, err := range saveAll(t, s, updates) {
		if err == nil {
			saved++
		} else if !errors.Is(err, game.ErrStale) {
			t.Error(err)
		}
	}
	if saved != 1 {
		t.Errorf("%d writes landed", saved)
	}
}

func TestABadOrBlockedWriteHurtsNoOtherInItsTrip(t *testing.T) {
	s, ctx := open(t), t.Context()
	updates := make([]*game.Update, 32)
	for i := range updates {
		updates[i] = oneMore(*createGame(t, s, game.ID{}))
	}
	const bad, blocked = 10, 20
	updates[bad].Moves[0].Move = []byte("not JSON")
	holder, err := s.pool.Begin(ctx)
	testkit.Check(t, err)
	_, err = holder.Exec(ctx, "SELECT FROM games WHERE id = $1 FOR UPDATE", uuid(updates[blocked].ID))
	testkit.Check(t, err)

	errs := saveAll(t, s, updates)
	if n := count(t, s, "moves"); n != len(updates)-2 {
		t.Errorf("%d moves were stored, want %d", n, len(updates)-2)
	}
	testkit.Check(t, holder.Rollback(ctx))
	for i, err := range errs {
		if (err != nil) != (i == bad || i == blocked) || (refusal.CodeOf(err) == refusal.Unavailable) != (i == blocked) {
			t.Errorf("write %d gave %v", i, err)
		}
	}
}

func TestOnlyIdleGamesWithoutAnOwnerExpire(t *testing.T) {
	s, ctx := open(t), t.Context()
	owned, busy := createGame(t, s, createPlayer(t, s)), oneMore(*createGame(t, s, game.ID{}))
	busy.UpdatedAt = noon.Add(time.Hour)
	testkit.Check(t, s.SaveGame(ctx, busy))
	const idle = 1100 // more than one stretch
	for range idle {
		createGame(t, s, game.ID{})
	}

	expired, err := s.ExpireGames(ctx, noon.Add(time.Minute))
	_, _, errOwned := s.Game(ctx, owned.ID, nil)
	_, _, errBusy := s.Game(ctx, busy.ID, nil)
	testkit.Check(t, errors.Join(err, errOwned, errBusy))
	if left := count(t, s, "games"); expired != idle || left != 2 {
		t.Errorf("%d games expired and %d are left", expired, left)
	}
}

func TestReplicasMayStartTogether(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	var replicas sync.WaitGroup
	for range 4 {
		replicas.Go(func() {
			s, err := Open(t.Context(), url)
			if err != nil {
				t.Error(err)
				return
			}
			s.Close()
		})
	}
	replicas.Wait()
}

func TestANewerSchemaIsRefused(t *testing.T) {
	s := open(t)
	_, err := s.pool.Exec(t.Context(), "INSERT INTO puzzled_migrations (version_id, is_applied) VALUES (9999, true)")
	testkit.Check(t, err)
	if _, err := Open(t.Context(), s.pool.Config().ConnString()); err == nil || !strings.Contains(err.Error(), "run a newer puzzled") {
		t.Errorf("got %v", err)
	}
}

// On Citus each statement must be one task. On any Postgres it must have an index to use.
func TestThePathOfAMoveGoesStraightToOneGame(t *testing.T) {
	s, ctx := open(t), t.Context()
	sharded := s.saves.together == nil
	id := fmt.Sprintf("%x", [16]byte(createGame(t, s, game.ID{}).ID))
	for sql, args := range map[string][]any{
		selectGame: {id}, selectGameAndReceipt: {id, "k"}, selectPlayer: {"t"}, selectLine: {id, 1, 8, 1}, selectStandingMoves: {id, 1, 50},
	} {
		var lines []string
		testkit.Check(t, pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) (err error) {
			if _, err = tx.Exec(ctx, "SET LOCAL enable_seqscan = off"); err == nil {
				rows, _ := tx.Query(ctx, "EXPLAIN "+sql, append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
				lines, err = pgx.CollectRows(rows, pgx.RowTo[string])
			}
			return err
		}))
		plan := strings.Join(lines, "\n") + "\n"
		if sharded && !strings.Contains(plan, "Task Count: 1\n") || !sharded && strings.Contains(plan, "Seq Scan") {
			t.Errorf("%s\nis planned as\n%s", sql, plan)
		}
	}
}
