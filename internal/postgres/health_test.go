package postgres

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/testkit"
)

// letTimePass makes all that a store knows about its saves too old to use.
func letTimePass(s *Store) {
	s.saving.lastAt = time.Now().Add(-fullDiskHoldsFor)
	s.saving.triedAt = time.Now().Add(-trialHoldsFor)
}

// onEachMove runs some PL/pgSQL for each move that is saved, until end is called.
func onEachMove(t *testing.T, s *Store, statement string) (end func()) {
	t.Helper()
	if s.sharded {
		t.Skip("Citus allows no trigger")
	}
	execute(t, s, `CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN `+statement+`; RETURN new; END $$`)
	execute(t, s, `CREATE TRIGGER fault BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION fault()`)
	return func() { execute(t, s, `DROP FUNCTION fault CASCADE`) }
}

func only(id game.ID, statement string) string {
	return fmt.Sprintf(`IF new.game_id = '%x' THEN %s; END IF`, id[:], statement)
}

func TestReadinessFailsWhileSavesKeepFailing(t *testing.T) {
	s, ctx := open(t), t.Context()
	r := createGame(t, s, game.ID{})
	failSaves := func(u *game.Update) {
		for range refusalsInARow {
			testkit.Same(t, "whether the save fails", s.SaveGame(ctx, u) != nil, true)
		}
	}
	bad := oneMore(*r)
	bad.Moves[0].Move = []byte("not JSON")
	failSaves(bad)
	testkit.Check(t, s.Ping(ctx))

	execute(t, s, `ALTER TABLE moves RENAME TO elsewhere`)
	failSaves(oneMore(*r))
	if err := s.Ping(ctx); !errors.Is(err, errSavesFail) {
		t.Errorf("got %v", err)
	}
	execute(t, s, `ALTER TABLE elsewhere RENAME TO moves`)
	letTimePass(s)
	testkit.Check(t, s.Ping(ctx)) // with no request to prove it well
	execute(t, s, `ALTER TABLE moves RENAME TO elsewhere`)
	failSaves(oneMore(*r))
	testkit.Same(t, "whether it is unready again", errors.Is(s.Ping(ctx), errSavesFail), true)
	execute(t, s, `ALTER TABLE elsewhere RENAME TO moves`)
	testkit.Check(t, errors.Join(s.SaveGame(ctx, oneMore(*r)), s.Ping(ctx)))
}

func TestReadinessFailsOnlyIfNoGameCanBeSaved(t *testing.T) {
	t.Parallel()
	const hangUp = `PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)`
	for name, c := range map[string]struct {
		lock, trigger func(game.ID) string
		ready         bool
	}{
		"every save loses its connection": {trigger: func(game.ID) string { return hangUp }},
		"every worker is away":            {trigger: func(game.ID) string { return `RAISE connection_failure` }},
		"the moves are locked":            {lock: func(game.ID) string { return `LOCK moves` }},
		"the games are locked":            {lock: func(game.ID) string { return `LOCK games` }},
		"the disk is full":                {trigger: func(id game.ID) string { return only(id, `RAISE disk_full`) }},

		"one game loses its connection": {ready: true, trigger: func(id game.ID) string { return only(id, hangUp) }},
		"one game is damaged":           {ready: true, trigger: func(id game.ID) string { return only(id, `RAISE data_corrupted`) }},
		"one of two workers is away": {ready: true, trigger: func(id game.ID) string {
			return fmt.Sprintf(`IF hashtext(new.game_id::text) & 1 = hashtext('%x'::uuid::text) & 1 THEN RAISE connection_failure; END IF`, id[:])
		}},
		"one game is locked": {ready: true, lock: func(id game.ID) string {
			return fmt.Sprintf(`SELECT FROM games WHERE id = '%x' FOR UPDATE`, id[:])
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s, ctx := open(t), t.Context()
			r := createGame(t, s, game.ID{})
			testkit.Check(t, s.Ping(ctx))
			var mend func()
			if c.lock != nil {
				mend = hold(t, s.pool.Config().ConnString(), c.lock(r.ID))
			} else {
				mend = onEachMove(t, s, c.trigger(r.ID))
			}
			for range refusalsInARow {
				testkit.Same(t, "whether the save fails", s.SaveGame(ctx, oneMore(*r)) != nil, true)
			}
			if err := s.Ping(ctx); c.ready && err != nil || !c.ready && !errors.Is(err, errSavesFail) {
				t.Errorf("got %v", err)
			}
			mend()
			letTimePass(s)
			testkit.Check(t, s.Ping(ctx))
			testkit.Same(t, "the games", count(t, s, "games"), 1)
		})
	}
}

func TestAnUnreadyServerStaysSoWithNoRequestsAndLeavesItsBrokenSessions(t *testing.T) {
	s, ctx := open(t), t.Context()
	onEachMove(t, s, `RAISE undefined_file`)
	for range 2 {
		letTimePass(s)
		opened := s.pool.Stat().NewConnsCount()
		testkit.Same(t, "whether it is unready", errors.Is(s.Ping(ctx), errSavesFail), true)
		testkit.Eventually(t, "another session is opened", func() bool {
			execute(t, s, "SELECT")
			return s.pool.Stat().NewConnsCount() > opened
		})
	}
}

func TestAFloodOfProbesMakesFewTrials(t *testing.T) {
	s := open(t)
	execute(t, s, `CREATE SEQUENCE trials`)
	onEachMove(t, s, `PERFORM nextval('trials')`)
	for range 50 {
		testkit.Check(t, s.Ping(t.Context()))
	}
	testkit.Same(t, "whether there were few", count(t, s, "trials WHERE is_called AND last_value < 10"), 1)
}
