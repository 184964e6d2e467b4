package postgres

import (
	"errors"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
	"github.com/puzzled/puzzled/internal/postgres/migrate"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

var thePuzzle = game.ID{1}

func entryOf(r *game.Record) (player.Entry, error) {
	return player.Entry{Puzzle: thePuzzle, Player: r.Owner, PlayedAt: r.PlayedAt()}, nil
}

func counts(t *testing.T, s *Store) player.Counts {
	t.Helper()
	counts, _, err := s.Counts(t.Context(), thePuzzle, game.ID{})
	testkit.Check(t, err)
	return counts
}

func playedGame(t *testing.T, s *Store) {
	t.Helper()
	u := oneMore(*createGame(t, s, createPlayer(t, s)))
	u.FirstMoveAt = &noon
	testkit.Check(t, s.SaveGame(t.Context(), u))
}

func TestNothingIsCountedWhileAnotherReplicaHoldsTheStandings(t *testing.T) {
	s, ctx := open(t), t.Context()
	playedGame(t, s)
	other := testkit.Must(s.pool.Begin(ctx))(t)
	testkit.Must(other.Exec(ctx, lockStandings))(t)
	testkit.Must(s.Tally(ctx, entryOf))(t)
	e := player.Entry{Puzzle: thePuzzle, Player: createPlayer(t, s), PlayedAt: noon}
	var deletions sync.WaitGroup
	for range 2 * defaultConnections {
		deletions.Go(func() {
			if err := s.Enter(ctx, e); !errors.Is(err, errAway) {
				t.Errorf("an entry that could not wait any longer gave %v", err)
			}
		})
	}
	deletions.Wait()
	if opened := s.pool.Stat().NewConnsCount(); opened >= defaultConnections {
		t.Errorf("the entries that waited took %d connections, and left none for moves", opened)
	}
	testkit.Same(t, "the counts meanwhile", counts(t, s), player.Counts{})
	testkit.Check(t, other.Rollback(ctx))
	testkit.Eventually(t, "the game is counted", func() bool {
		testkit.Must(s.Tally(ctx, entryOf))(t)
		return count(t, s, "games WHERE tallied = 1") == 1
	})
}

func TestAReadFromBeforeAWinDoesNotEraseIt(t *testing.T) {
	s := open(t)
	e := player.Entry{Puzzle: thePuzzle, Player: createPlayer(t, s), PlayedAt: noon}
	for _, e.Moves = range []int{player.NoWin, 9, player.NoWin} {
		testkit.Check(t, s.Enter(t.Context(), e))
	}
	testkit.Same(t, "the counts", counts(t, s), player.Counts{9: 1})
}

func TestAnEntryThatIsWithdrawnWhileItIsReplacedIsTakenOutOnce(t *testing.T) {
	s, ctx := open(t), t.Context()
	e := player.Entry{Puzzle: thePuzzle, Player: createPlayer(t, s), PlayedAt: noon}
	testkit.Check(t, s.Enter(ctx, e))
	deletion := testkit.Must(s.pool.Begin(ctx))(t)
	testkit.Must(deletion.Exec(ctx, `UPDATE entries SET player = NULL WHERE puzzle = $1`, uuid(thePuzzle)))(t)

	e.Moves = 9
	entered := make(chan error, 1)
	go func() {
		entered <- pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return recount(ctx, tx, []player.Entry{e}, nil) })
	}()
	testkit.Eventually(t, "the tally waits", func() bool {
		return count(t, s, `pg_stat_activity WHERE datname = current_database() AND state = 'active'
			AND wait_event IS NOT NULL AND query LIKE '%entries%' AND pid <> pg_backend_pid()`) > 0
	})
	testkit.Check(t, errors.Join(deletion.Commit(ctx), <-entered, s.DeletePlayer(ctx, e.Player)))
	testkit.Must(s.Tally(ctx, entryOf))(t)
	testkit.Same(t, "the counts", counts(t, s), player.Counts{})
}

// The second release could take an entry out of its count twice.
func TestAnUpgradeRepairsTheCountsThatDifferFromTheirEntries(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	release := upgrade(t, url)
	release.Migrations = release.Migrations[:5]
	testkit.Check(t, migrate.Run(t.Context(), release))
	// Puzzle 1 has a count below zero, 2 one that is too low, and 3 one that has vanished. Puzzle 4 is right.
	pgtest.Exec(t, url, `
		INSERT INTO entries (puzzle, played_at, moves)
		SELECT lpad(puzzle, 32, '0')::uuid, now(), moves FROM (VALUES ('2', 0), ('2', 0), ('2', 9), ('3', 0), ('4', 7)) e (puzzle, moves)`, `
		INSERT INTO standings SELECT lpad(puzzle, 32, '0')::uuid, moves, players
		FROM (VALUES ('1', 0, -1), ('2', 0, 1), ('2', 9, 1), ('4', 7, 1)) s (puzzle, moves, players)`)

	endTally := hold(t, url, lockStandings)
	migrated := inBackground(t.Context(), upgrade(t, url))
	testkit.Eventually(t, "the repair waits for an older server's tally", func() bool {
		return pgtest.Value[bool](t, url, `SELECT count(*) > 0 FROM pg_locks
			WHERE locktype = 'advisory' AND NOT granted AND objid = `+standingsKey+`::oid`)
	})
	endHold := hold(t, url, `SELECT FROM standings WHERE puzzle = '00000000000000000000000000000002' FOR UPDATE`)
	endTally()
	testkit.Eventually(t, "one repair is kept while the next must wait", func() bool {
		return pgtest.Value[bool](t, url, `SELECT min(players) > 0 FROM standings`)
	})
	endHold()
	testkit.Check(t, <-migrated)

	s := testkit.Must(Open(t.Context(), url))(t)
	defer s.Close()
	for puzzle, want := range map[byte]player.Counts{1: {}, 2: {0: 2, 9: 1}, 3: {0: 1}, 4: {7: 1}} {
		got, _, err := s.Counts(t.Context(), game.ID{15: puzzle}, game.ID{})
		testkit.Check(t, err)
		testkit.Same(t, "the counts", got, want)
	}
}

func TestAnIdleServerLeavesTheDatabaseAloneUntilItsNextRequest(t *testing.T) {
	s, ctx := open(t), t.Context()
	log := slog.New(slog.DiscardHandler)
	players := player.NewService(s, nil, time.Now)
	go players.KeepTallying(ctx, log)
	go s.KeepExpiring(ctx, "games", s.ExpireGames, time.Second, log)
	statements := func() int64 { return s.pool.Stat().AcquireCount() }
	testkit.Eventually(t, "a new server looks for what a killed one left", func() bool { return statements() >= 3 })

	s.use.last.Store(new(time.Now().Add(-time.Minute)))
	testkit.Eventually(t, "no statement is sent for seconds", func() bool {
		before := statements()
		time.Sleep(2500 * time.Millisecond)
		return statements() == before
	})
	before := statements()
	_, _, _ = s.Game(ctx, randomID(), nil)
	testkit.Eventually(t, "both jobs go on", func() bool { return statements() >= before+4 })
}
