package postgres

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestALargeDeletionGoesOnByPartsAfterItsCallerHasLeft(t *testing.T) {
	s, ctx := open(t), t.Context()
	owner, other := createPlayer(t, s), createPlayer(t, s)
	addGames(t, s, 3*deletionSize, owner)
	last := createGame(t, s, owner)
	execute(t, s, `UPDATE games SET created_at = now() WHERE NOT EXISTS (SELECT FROM moves WHERE game_id = games.id)`)
	execute(t, s, `INSERT INTO entries (puzzle, player, played_at, moves) SELECT id, owner, created_at, 0 FROM games`)
	holder := testkit.Must(s.pool.Begin(ctx))(t)
	testkit.Must(holder.Exec(ctx, "SELECT FROM games WHERE id = $1 FOR UPDATE", uuid(last.ID)))(t)

	hurried, cancel := context.WithTimeout(ctx, 50*time.Millisecond)
	defer cancel()
	if err := s.DeletePlayer(hurried, owner); !errors.Is(err, errStillDeleting) {
		t.Errorf("got %v", err)
	}
	if !s.sharded { // where the games come in no order
		testkit.Eventually(t, "some games are gone", func() bool { return count(t, s, "games") <= 2*deletionSize+1 })
	}
	testkit.Same(t, "the token's player meanwhile", testkit.Must(s.Player(ctx, owner[:]))(t), owner)
	if _, err := s.Merge(ctx, other, owner[:]); !errors.Is(err, player.ErrBeingDeleted) {
		t.Errorf("a merge meanwhile gave %v", err)
	}
	testkit.Check(t, holder.Rollback(ctx))
	testkit.Eventually(t, "the player is gone", func() bool { return count(t, s, "players") == 1 })
	testkit.Same(t, "the rows left", count(t, s, "games")+count(t, s, "moves")+count(t, s, "entries WHERE player IS NOT NULL"), 0)
}

func TestADeletionDoesNotSucceedForAPlayerWhoWasMergedAway(t *testing.T) {
	s, ctx := open(t), t.Context()
	from, into := createPlayer(t, s), createPlayer(t, s)
	g := createGame(t, s, from)
	testkit.Must(s.Merge(ctx, into, from[:]))(t)
	if err := s.DeletePlayer(ctx, from); !errors.Is(err, game.ErrNoPlayer) {
		t.Errorf("got %v", err)
	}

	// As if the merge had come since the expiry picked the game.
	testkit.Must(s.write(ctx, quick, deleteGames, []uuid{uuid(g.ID)}, uuid(from), anHourLater))(t)
	testkit.Same(t, "the games left", count(t, s, "games"), 1)
}

func TestADeletionThatWaitsForASaveTakesItsRowsToo(t *testing.T) {
	s, ctx := open(t), t.Context()
	owner := createPlayer(t, s)
	u := oneMore(*createGame(t, s, owner))
	u.Receipt = &game.Receipt{KeyHash: []byte{1}, RequestHash: []byte{2}}
	saver := testkit.Must(s.pool.Begin(ctx))(t)
	var save pgx.Batch
	save.Queue(`UPDATE games SET version = version + 1 WHERE id = $1`, uuid(u.ID))
	queueParts(&save, u)
	testkit.Check(t, saver.SendBatch(ctx, &save).Close())

	// This is how the first release deletes a player.
	deleted := make(chan error, 1)
	go func() { deleted <- errorOf(s.pool.Exec(ctx, `DELETE FROM players WHERE id = $1`, uuid(owner))) }()
	testkit.Eventually(t, "the deletion waits", func() bool {
		return count(t, s, "pg_stat_activity WHERE datname = current_database() AND state = 'active' AND wait_event IS NOT NULL AND query LIKE 'DELETE FROM players%'") > 0
	})
	testkit.Check(t, errors.Join(saver.Commit(ctx), <-deleted))
	testkit.Same(t, "the rows left", count(t, s, "games")+count(t, s, "moves")+count(t, s, "receipts"), 0)
}

var anHourLater = noon.Add(time.Hour)

func playLater(t *testing.T, s *Store, r *game.Record) {
	t.Helper()
	u := oneMore(*r)
	u.UpdatedAt = anHourLater.Add(time.Second)
	testkit.Check(t, s.SaveGame(t.Context(), u))
}

func TestOnlyIdleGamesWithoutAnOwnerExpire(t *testing.T) {
	s, ctx := open(t), t.Context()
	owned, busy := createGame(t, s, createPlayer(t, s)), createGame(t, s, game.ID{})
	playLater(t, s, busy)
	const idle = 1100 // more than one page
	addGames(t, s, idle, game.ID{})
	testkit.Same(t, "the games that expired", testkit.Must(s.ExpireGames(ctx, anHourLater))(t), idle)

	// As if a claim and a move had come since they were found to be idle.
	testkit.Must(s.deleteIdleGames(ctx, []uuid{uuid(owned.ID), uuid(busy.ID)}, anHourLater))(t)
	testkit.Same(t, "the games left", count(t, s, "games"), 2)
}

func TestOnlyPlayersWhoAreIdleInEveryWayExpire(t *testing.T) {
	s, ctx := open(t), t.Context()
	idle, empty, playing, newDevice := createPlayer(t, s), createPlayer(t, s), createPlayer(t, s), createPlayer(t, s)
	testkit.Must(s.write(ctx, quick, `UPDATE players SET created_at = $1`, noon))(t)
	newcomer := createPlayer(t, s)
	for owner, at := range map[game.ID]time.Time{idle: noon, newDevice: anHourLater} {
		token := randomID()
		testkit.Check(t, s.AddToken(ctx, owner, player.Token{ID: token, Hash: token[:], CreatedAt: at}, func([]player.Token) error { return nil }))
	}
	for _, owner := range []game.ID{idle, playing, newDevice, newcomer} {
		createGame(t, s, owner)
	}
	playLater(t, s, createGame(t, s, playing))

	testkit.Same(t, "the players who expired", testkit.Must(s.ExpirePlayers(ctx, anHourLater))(t), 2)
	for owner, stays := range map[game.ID]bool{idle: false, empty: false, playing: true, newDevice: true, newcomer: true} {
		_, err := s.Player(ctx, owner[:])
		testkit.Same(t, "whether a player stays", err == nil, stays)
	}
	testkit.Same(t, "the games left", count(t, s, "games"), 4)

	// As if the move had come since the player was found to be idle.
	if err := s.deleteGamesOf(ctx, playing, &anHourLater); !errors.Is(err, errActive) {
		t.Errorf("deleting the games of a player who is back gave %v", err)
	}
}

func TestAGameThatJoinsAPlayerLateInTheirDeletionIsRecordedAsDeleted(t *testing.T) {
	s := open(t)
	owner := createPlayer(t, s)
	late := createGame(t, s, owner)
	testkit.Check(t, s.finishDeletion(t.Context(), owner))
	testkit.Same(t, "the record", testkit.Must(s.Deletion(t.Context(), late.ID))(t), &game.Deletion{Owner: owner})
}

func TestAPlayerWhoStartsAGameAsTheyExpireKeepsIt(t *testing.T) {
	s, ctx := open(t), t.Context()
	owner, late := createPlayer(t, s), createGame(t, s, game.ID{})
	testkit.Must(s.write(ctx, quick, `UPDATE players SET created_at = $1, token_hash = sha256(token_hash)`, noon))(t)
	late.ID, late.Owner = randomID(), owner
	starter := testkit.Must(s.pool.Begin(ctx))(t)
	testkit.Check(t, starter.SendBatch(ctx, insertGame(append(allColumns(late), column{"puzzle", "uuid", uuid{}}), &game.Update{Record: late})).Close())

	expired := make(chan error, 1)
	go func() { expired <- errorOf(s.ExpirePlayers(ctx, anHourLater)) }()
	testkit.Eventually(t, "the expiry waits", func() bool {
		return count(t, s, "pg_stat_activity WHERE datname = current_database() AND state = 'active' AND wait_event IS NOT NULL AND query LIKE '% players %'") > 0
	})
	testkit.Check(t, errors.Join(starter.Commit(ctx), <-expired))
	testkit.Same(t, "the players and games left", []int{count(t, s, "players"), count(t, s, "games")}, []int{1, 2})
}
