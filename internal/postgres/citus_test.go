//go:build citus

package postgres

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/testkit"
)

func TestOnCitusEachStatementOfAMoveGoesToOneShard(t *testing.T) {
	s := open(t)
	if !s.sharded {
		t.Fatal("this test needs PUZZLED_TEST_DATABASE_URL to name a Citus coordinator")
	}
	id := fmt.Sprintf("%x", [16]byte(createGame(t, s, game.ID{}).ID))
	for sql, args := range map[string][]any{
		selectGame: {id}, selectGameAndReceipt: {id, "k"}, selectPlayer: {"t"}, selectLine: {id, 1, 8, 1}, selectStandingMoves: {id, 1, 50},
		selectPlan: {id}, selectBestLine: {id}, lockGame: {id, 1}, selectCounts: {id, id}, writeGames: {id, "{" + id + "}", "{}", "{}"},
	} {
		lines := testkit.Must(collect(t.Context(), s, pgx.RowTo[string], "EXPLAIN "+sql, append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...))(t)
		if plan := strings.Join(lines, "\n") + "\n"; !strings.Contains(plan, "Task Count: 1\n") {
			t.Errorf("%s\nis planned as\n%s", sql, plan)
		}
	}
}
