package player

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/view"
)

// exportPage is how many games an export holds in memory. Each may have 10,000 moves.
const exportPage = 25

// A Transcribed is a game with the notation of the moves that stand.
type Transcribed struct {
	game.Record
	Notation string
}

type exportedGame struct {
	view.Summary
	Transcript game.Transcript `json:"transcript"`
}

// Export writes all of a player as one JSON document: their profile, and then their
// games, oldest first. It writes once for each page of games, and never ends the
// document after an error.
func (s *Service) Export(ctx context.Context, player game.ID, w io.Writer) error {
	profile, err := s.Profile(ctx, player)
	if err != nil {
		return err
	}
	head, err := json.Marshal(profile)
	if err != nil {
		return err
	}
	text := fmt.Appendf(nil, `{"player":%s,"games":[`, head)
	var after Bookmark
	for separator := "\n"; ; text = text[:0] {
		page, err := s.store.Transcribed(ctx, player, after, exportPage)
		if err != nil {
			return err
		}
		for _, g := range page {
			item, err := json.Marshal(exportedGame{view.OfRecord(g.Record), game.Transcript{Setup: g.Setup, Notation: g.Notation}})
			if err != nil {
				return err
			}
			text = append(append(text, separator...), item...)
			separator, after = ",\n", Bookmark{CreatedAt: g.CreatedAt, ID: g.ID}
		}
		if len(page) < exportPage {
			return s.endExport(ctx, player, text, w)
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
}

// endExport writes the last page, unless the games ran out because the player was merged or deleted meanwhile.
func (s *Service) endExport(ctx context.Context, player game.ID, lastPage []byte, w io.Writer) error {
	if err := s.checkExists(ctx, player); err != nil {
		return err
	}
	_, err := w.Write(append(lastPage, "\n]}\n"...))
	return err
}
