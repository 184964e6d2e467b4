package postgres

import (
	"context"

	"github.com/puzzled/puzzled/internal/game"
)

// DeletePlayer implements player.Store.
func (s *Store) DeletePlayer(ctx context.Context, id game.ID) error {
	_, err := s.write(ctx, `DELETE FROM players WHERE id = $1`, uuid(id))
	return err
}
