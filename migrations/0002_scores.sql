-- No column here makes Postgres rewrite the table. What format 1 did not record is NULL.
ALTER TABLE games
    ADD format          smallint NOT NULL DEFAULT 1, -- of the game's rules
    ADD updated_minute  timestamptz, -- updated_at, cut so that a move seldom changes its index; NULL with no owner
    ADD first_move_at   timestamptz,
    ADD elapsed_ms      bigint,
    ADD moves_undone    integer,
    ADD solution_shown  boolean NOT NULL DEFAULT false,
    ADD first_win       json, -- {moves, elapsedMs, movesUndone, hintsUsed}
    ADD best_unassisted integer,
    ADD best_kept       integer NOT NULL DEFAULT 0; -- the length of the win in best_lines
ALTER TABLE games ALTER updated_minute SET DEFAULT date_trunc('minute', now()); -- for the first release's inserts

-- A game's best win, which outlives the line that it was played on.
CREATE TABLE best_lines (
    game_id  uuid PRIMARY KEY,
    notation text NOT NULL
);

-- A player's further tokens. The first stays in players, where the first release
-- looks for it, and is NULL there once it has been revoked.
CREATE TABLE tokens (
    id         uuid PRIMARY KEY,
    player     uuid NOT NULL,
    token_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX tokens_by_player ON tokens (player);
ALTER TABLE players ALTER token_hash DROP NOT NULL;

-- +step

ALTER TABLE best_lines ADD FOREIGN KEY (game_id) REFERENCES games ON DELETE CASCADE;
ALTER TABLE tokens ADD FOREIGN KEY (player) REFERENCES players ON DELETE CASCADE;

CREATE VIEW valid_tokens AS
    SELECT id AS player, token_hash FROM players UNION ALL SELECT player, token_hash FROM tokens;

-- One request's changes to a game. A running server sends these fields in this order,
-- so a release that needs more makes a type and a function of its own.
CREATE TYPE game_write AS (
    id uuid, read_revision bigint, token_hash bytea,

    owner uuid, revision bigint, version bigint, updated_at timestamptz, updated_minute timestamptz,
    position text, status text, stuck_reason text, move_count integer, line_length integer,
    first_move_at timestamptz, elapsed_ms bigint, moves_undone integer,
    hints_used integer, hinted_version bigint, solution_shown boolean, assisted boolean,
    won_at timestamptz, first_win json, best integer, best_unassisted integer, best_kept integer,

    -- Each is NULL unless there is a receipt to add, or a plan or a best line to replace.
    key_hash bytea, request_hash bytea, effects_from integer, plan json, best_line text
);

-- A move that belongs to the game_write with the same revision.
CREATE TYPE move_write AS (
    revision bigint, game_id uuid, number integer, played_at timestamptz, move json, notation text, checkpoint text
);

-- write_games makes each write whose game is still at read_revision, whose key is unused and
-- whose token is valid. It returns the revisions of those that it made, and of those whose
-- token was not valid. ids are the writes' games, and Citus runs it on first_id's shard.
--
-- For eight writes, statements over all of them take two thirds of the CPU of a pipelined call
-- for each. As a function it takes one round trip, and keeps its plans even behind PgBouncer. They must
-- go by key whatever size the tables had when they were made: hence the settings, and ids.
-- It gives up on a lock quickly, because the other games wait with it.
CREATE FUNCTION write_games(
    first_id uuid, ids uuid[], writes game_write[], new_moves move_write[], OUT written bigint[], OUT revoked bigint[]
) LANGUAGE plpgsql
SET lock_timeout = '100ms' SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_mergejoin = off SET enable_hashjoin = off
AS $$
DECLARE
    has_receipts boolean;
    has_more     boolean;
BEGIN
    WITH made AS (
        UPDATE games g SET
            owner = w.owner, revision = w.revision, version = w.version, updated_at = w.updated_at, updated_minute = w.updated_minute,
            position = w.position, status = w.status, stuck_reason = w.stuck_reason, move_count = w.move_count, line_length = w.line_length,
            first_move_at = w.first_move_at, elapsed_ms = w.elapsed_ms, moves_undone = w.moves_undone,
            hints_used = w.hints_used, hinted_version = w.hinted_version, solution_shown = w.solution_shown, assisted = w.assisted,
            won_at = w.won_at, first_win = w.first_win, best = w.best, best_unassisted = w.best_unassisted, best_kept = w.best_kept
        FROM unnest(writes) w
        WHERE g.id = ANY (ids) AND g.id = w.id AND g.revision = w.read_revision
            AND (w.key_hash IS NULL OR (SELECT true FROM receipts r WHERE r.game_id = g.id AND r.key_hash = w.key_hash) IS NULL)
            AND (w.token_hash IS NULL OR (SELECT true FROM valid_tokens t WHERE t.token_hash = w.token_hash LIMIT 1))
        RETURNING w.revision, w.key_hash IS NOT NULL AS keyed, w.plan IS NOT NULL OR w.best_line IS NOT NULL AS more
    )
    SELECT array_agg(revision), bool_or(keyed), bool_or(more) INTO written, has_receipts, has_more FROM made;

    IF cardinality(new_moves) > 0 THEN
        INSERT INTO moves (game_id, number, played_at, move, notation, checkpoint)
        SELECT game_id, number, played_at, move, notation, checkpoint FROM unnest(new_moves) WHERE revision = ANY (written)
        ON CONFLICT (game_id, number) DO UPDATE SET
            played_at = excluded.played_at, move = excluded.move, notation = excluded.notation, checkpoint = excluded.checkpoint;
    END IF;

    IF has_receipts THEN
        INSERT INTO receipts (game_id, key_hash, request_hash, version, effects_from)
        SELECT id, key_hash, request_hash, version, effects_from FROM unnest(writes) WHERE revision = ANY (written) AND key_hash IS NOT NULL;
    END IF;

    IF has_more THEN
        INSERT INTO plans (game_id, plan)
        SELECT id, plan FROM unnest(writes) WHERE revision = ANY (written) AND plan IS NOT NULL
        ON CONFLICT (game_id) DO UPDATE SET plan = excluded.plan;
        INSERT INTO best_lines (game_id, notation)
        SELECT id, best_line FROM unnest(writes) WHERE revision = ANY (written) AND best_line IS NOT NULL
        ON CONFLICT (game_id) DO UPDATE SET notation = excluded.notation;
    END IF;

    IF cardinality(written) IS DISTINCT FROM cardinality(writes) THEN
        SELECT array_agg(revision) INTO revoked FROM unnest(writes) w
        WHERE w.token_hash IS NOT NULL AND (SELECT true FROM valid_tokens t WHERE t.token_hash = w.token_hash LIMIT 1) IS NULL;
    END IF;
END
$$;

-- Only servers of the first release call save_game and save_games. Both gain a refusal of
-- games whose rules those servers do not know, with a code that they answer with 503, and
-- keep up the columns that follow from a write.
DO $do$
DECLARE
    f record;
BEGIN
    FOR f IN
        SELECT pg_get_functiondef(name::regproc) AS definition, games, new FROM (VALUES
            ('save_game', 'id = game', 'new_'),
            ('save_games', 'id = ANY (ids)', 'u.')
        ) functions (name, games, new)
    LOOP
        f.definition := replace(f.definition, E'BEGIN\n', format($$BEGIN
    IF EXISTS (SELECT FROM games WHERE %s AND format > 1) THEN
        RAISE 'this game has rules that only a newer puzzled knows' USING ERRCODE = 'cannot_connect_now';
    END IF;
$$, f.games));
        EXECUTE regexp_replace(f.definition, 'UPDATE games( g)? SET', format($$UPDATE games g SET
            updated_minute = CASE WHEN g.owner IS NOT NULL THEN date_bin('1 minute', %1$supdated_at, 'epoch') END,
            first_move_at = CASE WHEN g.line_length = 0 AND %1$sline_length > 0 THEN %1$supdated_at ELSE g.first_move_at END,
            moves_undone = g.moves_undone + greatest(g.move_count - %1$smove_count, 0),$$, f.new));
    END LOOP;
END
$do$;
