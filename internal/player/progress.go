package player

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/player/record"
	"github.com/puzzled/puzzled/internal/refusal"
)

// Progress says how far a player has come in the puzzle of each setup.
func (s *Service) Progress(ctx context.Context, player game.ID, setups []json.RawMessage) ([]record.Progress, error) {
	puzzles := make([]game.ID, len(setups))
	for i, setup := range setups {
		var err error
		if puzzles[i], err = s.puzzleOfSetup(ctx, setup); err != nil {
			return nil, refusal.Under("/setups/"+strconv.Itoa(i), err)
		}
	}
	items, err := s.progressIn(ctx, player, puzzles)
	if err != nil {
		return nil, err
	}
	return items, s.checkExists(ctx, player)
}

func (s *Service) puzzleOfSetup(ctx context.Context, setup json.RawMessage) (game.ID, error) {
	r, err := s.games.Unstarted(ctx, setup)
	if err != nil {
		return game.ID{}, err
	}
	return s.puzzleOf(r)
}

func (s *Service) progressIn(ctx context.Context, player game.ID, puzzles []game.ID) ([]record.Progress, error) {
	byPuzzle := map[game.ID]record.Progress{}
	err := s.store.EachOfPuzzles(ctx, player, puzzles, func(r *game.Record) {
		if id, err := s.puzzleOf(r); err == nil { // a game of a newer server's rules is of none of these puzzles
			progress := byPuzzle[id]
			progress.Add(r)
			byPuzzle[id] = progress
		}
	})
	items := make([]record.Progress, len(puzzles))
	for i, id := range puzzles {
		items[i] = byPuzzle[id]
	}
	return items, err
}

// Resume returns the player's game of a setup's puzzle, as Replayed. If they have none, it starts one.
func (s *Service) Resume(ctx context.Context, player game.ID, setup json.RawMessage) (game.Result, error) {
	puzzle, err := s.puzzleOfSetup(ctx, setup)
	if err != nil {
		return game.Result{}, err
	}
	for {
		result, err := s.resume(ctx, player, puzzle, setup)
		overtaken := errors.Is(err, game.ErrNoGame) || refusal.CodeOf(err) == refusal.IDTaken // by a deletion, or another device's start
		if !overtaken {
			return result, err
		}
	}
}

func (s *Service) resume(ctx context.Context, player, puzzle game.ID, setup json.RawMessage) (game.Result, error) {
	found, err := s.progressIn(ctx, player, []game.ID{puzzle})
	if err != nil {
		return game.Result{}, err
	}
	id, exists := game.ParseID(found[0].GameID)
	if !exists {
		return s.games.Create(ctx, game.NewGame{ID: game.NewID(rand.Read), Owner: player, Setup: setup, FirstOfPuzzle: puzzle})
	}
	g, err := s.games.GetDurable(ctx, id)
	return game.Result{Game: g, Replayed: true}, err
}
