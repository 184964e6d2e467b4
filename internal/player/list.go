package player

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// Games lists a player's games, newest first. A cursor names a game's place in
// that order, so games that come and go meanwhile do not shift the pages.
func (s *Service) Games(ctx context.Context, player game.ID, filter Filter, cursor string, limit int) (game.Page[game.Record], error) {
	var after *Bookmark
	if cursor != "" {
		micros, idText, _ := strings.Cut(cursor, ".")
		n, err := strconv.ParseUint(micros, 36, 55) // 55 bits reach the year 3111
		id, ok := game.ParseID(idText)
		if err != nil || !ok {
			return game.Page[game.Record]{}, game.ErrCursor
		}
		after = &Bookmark{CreatedAt: time.UnixMicro(int64(n)), ID: id}
	}
	records, err := s.store.Games(ctx, player, filter, after, limit+1)
	return game.Paginate(records, limit, func(last game.Record) string {
		return strconv.FormatInt(last.CreatedAt.UnixMicro(), 36) + "." + last.ID.String()
	}), err
}
