//go:build citus

package postgres

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/puzzled/puzzled/internal/catalog"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/solving"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/pgtest"
)

// This runs whole requests, and has Citus report each command that it sends to a shard.
func TestOnCitusEachRequestAboutAGameGoesToOneShard(t *testing.T) {
	s, ctx := open(t), t.Context()
	if !s.sharded {
		t.Fatal("this test needs PUZZLED_TEST_DATABASE_URL to name a Citus coordinator")
	}
	var commands []string
	config := s.pool.Config()
	config.ConnConfig.RuntimeParams["citus.log_remote_commands"] = "on"
	config.ConnConfig.RuntimeParams["citus.log_local_commands"] = "on"
	config.ConnConfig.OnNotice = func(_ *pgconn.PgConn, n *pgconn.Notice) { commands = append(commands, n.Message) }
	s.pool.Close()
	s.pool = testkit.Must(newPool(ctx, config))(t)

	// Shards of different tables that hold the same range of ids count as one.
	type shard struct{ Name, Range string }
	shards := testkit.Must(collect(ctx, s, quick, pgx.RowToStructByPos[shard],
		`SELECT shardid::text, shardminvalue FROM pg_dist_shard WHERE shardminvalue IS NOT NULL`))(t)
	owner, id := createPlayer(t, s), randomID()
	gameShard := testkit.Must(collect(ctx, s, quick, pgx.RowTo[string],
		`SELECT get_shard_id_for_distribution_column('games', $1::uuid)::text`, uuid(id)))(t)[0]
	rangesVisited := func() map[string]bool {
		visited := map[string]bool{}
		// A save that Citus hands whole to a worker names its function in place of the game's shard.
		sent := strings.ReplaceAll(strings.Join(commands, " "), saveOne.name, "games_"+gameShard)
		for _, name := range regexp.MustCompile(`_(\d{6,})`).FindAllStringSubmatch(sent, -1) {
			for _, shard := range shards {
				if shard.Name == name[1] {
					visited[shard.Range] = true
				}
			}
		}
		return visited
	}

	request := func(key string) game.Request {
		return game.Request{Game: id, Player: owner, TokenHash: owner[:], KeyHash: []byte(key), RequestHash: []byte(key)}
	}
	games := game.NewService(game.Config{Store: s, Solvers: solving.NewPool(2, prometheus.NewRegistry()), Puzzles: catalog.Puzzles(), Now: time.Now})
	check := func(what string, err error) {
		t.Helper()
		testkit.Check(t, err)
		testkit.Same(t, "the shards that "+what+" visits", len(rangesVisited()), 1)
		commands = nil
	}
	play := func(key, notation string) game.Request {
		req := request(key)
		req.Type, req.Notation = game.PlayChange, notation
		return req
	}
	setup := []byte(`{"kind": "lights-out", "position": "010/111/010"}`)
	check("a new game", errorOf(games.Create(ctx, game.NewGame{ID: id, Owner: owner, Setup: setup})))
	check("a move", errorOf(games.Change(ctx, play("a", "r1c1"))))
	repeat := play("a", "r1c1")
	repeat.TokenHash = nil // it writes nothing, so the server has looked its token up
	check("a repeat", errorOf(games.Change(ctx, repeat)))
	check("a long batch", errorOf(games.Change(ctx, play("b", strings.Repeat("r1c1 ", 99)))))
	undo := request("c")
	undo.Type, undo.Steps = game.UndoChange, 2
	check("an undo", errorOf(games.Change(ctx, undo)))
	check("a hint", errorOf(games.Hint(ctx, id, owner)))
	check("a win", errorOf(games.Change(ctx, play("d", "r2c2"))))
	check("a read", errorOf(games.Get(ctx, id)))
	check("a list of moves", errorOf(games.History(ctx, id, "", 50)))
	check("a best line", errorOf(games.Transcript(ctx, id, game.BestLine)))
}

func TestOnCitusTheLongestRequestIsSaved(t *testing.T) {
	s := open(t)
	u := oneMore(*createGame(t, s, game.ID{}))
	u.Moves = make([]game.Move, 2000)
	for i := range u.Moves {
		u.Moves[i] = game.Move{Number: i + 1, Move: []byte(`{"square": 2}`), Notation: "3"}
	}
	testkit.Check(t, s.SaveGame(t.Context(), u))
	testkit.Same(t, "the moves stored", count(t, s, "moves"), len(u.Moves))
}

func TestOnCitusASaveFollowsARenamedSchema(t *testing.T) {
	before := open(t)
	g := createGame(t, before, game.ID{})
	url := before.pool.Config().ConnString()
	schema := pgtest.Value[string](t, url, `SELECT current_schema()`)
	renamed := schema + "_renamed"
	pgtest.Exec(t, url, "ALTER SCHEMA "+schema+" RENAME TO "+renamed)
	defer pgtest.Exec(t, url, "ALTER SCHEMA "+renamed+" RENAME TO "+schema) // where the clean-up finds it

	s := testkit.Must(OpenWith(t.Context(), url, Options{Schema: renamed}))(t)
	defer s.Close()
	testkit.Check(t, s.SaveGame(t.Context(), oneMore(*g)))
}

// The store connects straight to the game's worker, so that it can ask the session that saves for its memory.
func TestOnCitusSavesLeakNoMemoryOnAWorker(t *testing.T) {
	s, ctx := open(t), t.Context()
	r := createGame(t, s, game.ID{})
	config := s.pool.Config()
	config.MaxConns, config.ConnConfig.Fallbacks = 1, nil
	testkit.Check(t, s.pool.QueryRow(ctx, `
		SELECT nodename, nodeport FROM pg_dist_shard_placement WHERE shardid = get_shard_id_for_distribution_column('games', $1::uuid)`,
		uuid(r.ID)).Scan(&config.ConnConfig.Host, &config.ConnConfig.Port))
	s.pool.Close()
	s.pool = testkit.Must(newPool(ctx, config))(t)

	bytesAfter := func(saves int) int64 {
		for range saves {
			u := oneMore(*r)
			testkit.Check(t, s.SaveGame(ctx, u))
			r = u.Record
		}
		return testkit.Must(collect(ctx, s, quick, pgx.RowTo[int64], `SELECT sum(used_bytes)::int8 FROM pg_backend_memory_contexts`))(t)[0]
	}
	before := bytesAfter(20)
	if grown := bytesAfter(200) - before; grown > 1<<20 {
		t.Errorf("200 saves left %d KiB more in the worker's session", grown>>10)
	}
}

func TestOnCitusReadinessFailsWhileTheWorkersCannotRunASave(t *testing.T) {
	s, ctx := open(t), t.Context()
	owner := createPlayer(t, s)
	u := oneMore(*createGame(t, s, owner))
	u.TokenHash = owner[:]
	whileBroken := func(what string) {
		t.Helper()
		testkit.Same(t, "whether a save fails without "+what, s.SaveGame(ctx, u) != nil, true)
		testkit.Same(t, "whether it is unready without "+what, errors.Is(s.Ping(ctx), errSavesFail), true)
	}

	execute(t, s, `ALTER TABLE players RENAME token_hash TO elsewhere`)
	whileBroken("the tokens")
	execute(t, s, `ALTER TABLE players RENAME elsewhere TO token_hash`)
	letTimePass(s)
	testkit.Check(t, s.Ping(ctx))

	execute(t, s, `SELECT run_command_on_workers(format(
		'SET LOCAL citus.enable_ddl_propagation = off; ALTER FUNCTION %I.`+saveOne.name+` RENAME TO elsewhere', current_schema()))`)
	whileBroken("the workers' function")
}

func TestOnCitusATokenIsNotLookedUpWhileAMergeIntoItsPlayerCommits(t *testing.T) {
	s, ctx := open(t), t.Context()
	from, into, other := createPlayer(t, s), createPlayer(t, s), createPlayer(t, s)
	conn := testkit.Must(s.pool.Acquire(ctx))(t)
	defer conn.Release()
	tx := testkit.Must(conn.Begin(ctx))(t)
	testkit.Check(t, lockForMerge(ctx, tx, uuid(from), uuid(into)))
	testkit.Must(merge(ctx, tx, uuid(from), uuid(into)))(t)

	found := make(chan error, 1)
	go func() {
		_, err := s.Player(ctx, into[:])
		found <- err
	}()
	testkit.Eventually(t, "the lookup waits", func() bool {
		return len(found) > 0 || count(t, s, "pg_locks WHERE locktype = 'advisory' AND NOT granted") > 0
	})
	testkit.Same(t, "another player", testkit.Must(s.Player(ctx, other[:]))(t), other)
	testkit.Same(t, "the lookups that ended before the commit", len(found), 0)
	testkit.Check(t, tx.Commit(ctx))
	testkit.Check(t, <-found)
}
