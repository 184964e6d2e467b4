package server

import (
	"context"
	"crypto/sha256"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/game"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/server/contract"
	"github.com/puzzled/puzzled/internal/view"
)

const headerReplayed = "Idempotent-Replayed"

// PlayMoves makes moves.
func (s *Server) PlayMoves(c echo.Context, id string, params api.PlayMovesParams) error {
	body := requestOf(c).body
	if body["moves"] == nil && body["notation"] == nil {
		return refusal.Member("/moves", "Send either moves, an array of moves such as those in legalMoves, or notation, a string.")
	}
	batch, err := batchIn(body)
	if err != nil {
		return err
	}
	return change(c, id, params.IdempotencyKey, func(ctx context.Context, req game.Request) (game.Result, error) {
		return s.games.Play(ctx, req, batch)
	})
}

func batchIn(body map[string]any) (game.Batch, error) {
	moves, hasMoves := body["moves"].([]any)
	notation, hasNotation := body["notation"].(string)
	switch {
	case hasMoves && hasNotation:
		return game.Batch{}, refusal.Member("/notation", "Send either moves or notation, not both.")
	case hasMoves:
		return game.Batch{Moves: view.Each(moves, contract.Canonical)}, nil
	}
	return game.Batch{Notation: notation}, nil
}

// Undo takes moves back.
func (s *Server) Undo(c echo.Context, id string, params api.UndoParams) error {
	return change(c, id, params.IdempotencyKey, func(ctx context.Context, req game.Request) (game.Result, error) {
		return s.games.Undo(ctx, req, steps(c))
	})
}

// Redo makes moves again.
func (s *Server) Redo(c echo.Context, id string, params api.RedoParams) error {
	return change(c, id, params.IdempotencyKey, func(ctx context.Context, req game.Request) (game.Result, error) {
		return s.games.Redo(ctx, req, steps(c))
	})
}

func steps(c echo.Context) int {
	n, _ := requestOf(c).body["steps"].(float64)
	return int(min(max(n, 1), game.MaxMovesPerGame))
}

// Restart goes back to the start.
func (s *Server) Restart(c echo.Context, id string, params api.RestartParams) error {
	return change(c, id, params.IdempotencyKey, s.games.Restart)
}

// Rewind goes back to the latest winnable position.
func (s *Server) Rewind(c echo.Context, id string, params api.RewindParams) error {
	return change(c, id, params.IdempotencyKey, s.games.Rewind)
}

// ReportProgress takes in time and hints.
func (s *Server) ReportProgress(c echo.Context, id string) error {
	return change(c, id, nil, s.games.Report)
}

// change does what is common to the requests that change a game.
func change(c echo.Context, id string, key *string, do func(context.Context, game.Request) (game.Result, error)) error {
	r := requestOf(c)
	expectedVersion, _ := r.body["expectedVersion"].(float64)
	hintsUsed, _ := r.body["hintsUsed"].(float64)
	changes, _ := r.body["changes"].(float64)
	preview, _ := r.body["preview"].(bool)
	req := game.Request{Game: gameID(id), Player: r.player, TokenHash: r.uncheckedToken, ExpectedVersion: int64(expectedVersion), Tags: requiredTags(c)}
	req.HintsUsed, req.Changes = int(hintsUsed), int(changes)
	if elapsed, ok := r.body["elapsedMs"].(float64); ok {
		req.ElapsedMs = new(int64(elapsed))
	}
	if key != nil {
		if unquote(*key) == "" {
			return refusal.Parameter("Idempotency-Key", "Idempotency-Key must not be empty.")
		}
		// A retry may read its clock again. What is hashed is stored, so it must be
		// the same in every release.
		delete(r.body, "elapsedMs")
		delete(r.body, "preview")
		req.KeyHash, req.RequestHash = hash(unquote(*key)), hash(r.operation+" "+string(contract.Canonical(r.body)))
	}
	result, err := do(r.ctx, req)
	if err == nil && !result.Written {
		err = r.checkToken()
	}
	if err != nil {
		return err
	}
	return writeGame(c, http.StatusOK, result, preview)
}

var keyEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// unquote reads a key that is bare, or a quoted string as in RFC 8941.
func unquote(key string) string {
	if len(key) >= 2 && key[0] == '"' && key[len(key)-1] == '"' {
		return keyEscapes.Replace(key[1 : len(key)-1])
	}
	return key
}

func hash(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}
