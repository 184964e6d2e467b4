package player

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/puzzled/puzzled/internal/game"
)

// A Query picks among a player's games, and orders them.
type Query struct {
	// Kinds and Statuses each hold one or all. Games fills an empty one with all.
	Kinds    []string
	Statuses []game.Status
	// Series, if not empty, shows only the games of that series.
	Series string
	// With either of these, only the dailies of Series are shown, or without it the
	// built-in ones. Both days are included.
	DailyFrom, DailyTo *time.Time
	// ByUpdate puts first the games that changed last, to the minute. Within a
	// minute, and without it, the newest game comes first.
	ByUpdate bool
}

// A Bookmark is a place in the list of a player's games.
type Bookmark struct {
	UpdatedMinute time.Time // only in a list by update
	CreatedAt     time.Time
	ID            game.ID
}

// Games lists a player's games. A cursor names a game's place in the order, so
// games that come and go meanwhile do not shift the pages.
func (s *Service) Games(ctx context.Context, player game.ID, q Query, cursor string, limit int) (game.Page[game.Record], error) {
	after, err := q.readCursor(cursor)
	if err != nil {
		return game.Page[game.Record]{}, err
	}
	if len(q.Kinds) == 0 {
		q.Kinds = s.games.Kinds()
	}
	if len(q.Statuses) == 0 {
		q.Statuses = []game.Status{game.Playing, game.Won, game.Stuck}
	}
	records, err := s.store.Games(ctx, player, q, after, limit+1)
	if err != nil {
		return game.Page[game.Record]{}, err
	}
	return game.Paginate(records, limit, q.cursor), s.checkExists(ctx, player)
}

// A cursor is a bookmark's parts with dots between them: the time of creation,
// the id and, in a list by update, the minute.
func (q Query) cursor(last game.Record) string {
	cursor := strconv.FormatInt(last.CreatedAt.UnixMicro(), 36) + "." + last.ID.String()
	if q.ByUpdate {
		cursor += "." + strconv.FormatInt(last.UpdatedAt.Truncate(time.Minute).UnixMicro(), 36)
	}
	return cursor
}

func (q Query) readCursor(cursor string) (*Bookmark, error) {
	if cursor == "" {
		return nil, nil
	}
	created, rest, _ := strings.Cut(cursor, ".")
	id, minute, hasMinute := strings.Cut(rest, ".")
	var b Bookmark
	var createdOK, idOK, minuteOK bool
	b.CreatedAt, createdOK = readTime(created)
	b.ID, idOK = game.ParseID(id)
	b.UpdatedMinute, minuteOK = readTime(minute)
	if !createdOK || !idOK || hasMinute != q.ByUpdate || hasMinute != minuteOK {
		return nil, game.ErrCursor
	}
	return &b, nil
}

func readTime(text string) (time.Time, bool) {
	micros, err := strconv.ParseUint(text, 36, 55) // 55 bits reach the year 3111
	return time.UnixMicro(int64(micros)), err == nil
}
