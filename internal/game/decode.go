package game

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/puzzled/puzzled/internal/puzzle"
)

// A decodeCache is a puzzle that remembers the moves it has read. Reading one takes
// longer than playing it, and every game of a puzzle draws on the same few.
type decodeCache struct {
	puzzle.Puzzle
	moves *lru.Cache[string, puzzle.Move] // by their JSON
}

const (
	// cachedMoves is more than any puzzle has: a 32×32 board has 1,024.
	cachedMoves = 2048
	// maxCachedMoveSize is in bytes of JSON.
	maxCachedMoveSize = 64
)

func withDecodeCache(p puzzle.Puzzle) puzzle.Puzzle {
	moves, _ := lru.New[string, puzzle.Move](cachedMoves) // fails only for a size below 1
	return decodeCache{p, moves}
}

func (c decodeCache) DecodeMove(raw json.RawMessage) (puzzle.Move, error) {
	text := string(raw)
	if move, ok := c.moves.Get(text); ok {
		return move, nil
	}
	move, err := c.Puzzle.DecodeMove(raw)
	if err == nil && len(text) <= maxCachedMoveSize {
		c.moves.Add(text, move)
	}
	return move, err
}
