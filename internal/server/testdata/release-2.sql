CREATE TYPE game_write AS (
	id uuid,
	read_revision bigint,
	token_hash bytea,
	owner uuid,
	revision bigint,
	version bigint,
	updated_at timestamp with time zone,
	updated_minute timestamp with time zone,
	"position" text,
	status text,
	stuck_reason text,
	move_count integer,
	line_length integer,
	first_move_at timestamp with time zone,
	elapsed_ms bigint,
	moves_undone integer,
	hints_used integer,
	hinted_version bigint,
	solution_shown boolean,
	assisted boolean,
	won_at timestamp with time zone,
	first_win json,
	best integer,
	best_unassisted integer,
	best_kept integer,
	key_hash bytea,
	request_hash bytea,
	effects_from integer,
	plan json,
	best_line text
);


CREATE TYPE move_write AS (
	revision bigint,
	game_id uuid,
	number integer,
	played_at timestamp with time zone,
	move json,
	notation text,
	checkpoint text
);


CREATE FUNCTION delete_moves_and_receipts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM moves WHERE game_id = old.id;
    DELETE FROM receipts WHERE game_id = old.id;
    RETURN NULL;
END
$$;


CREATE FUNCTION save_game(game uuid, read_revision bigint, new_revision bigint, new_version bigint, new_updated_at timestamp with time zone, new_position text, new_status text, new_stuck_reason text, new_move_count integer, new_line_length integer, new_best integer, new_won_at timestamp with time zone, new_hints_used integer, new_hinted_version bigint, new_assisted boolean, new_moves text[], new_notations text[], new_checkpoints text[], new_key_hash bytea, new_request_hash bytea, new_effects_from integer, new_plan json) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM games WHERE id = game AND format > 1) THEN
        RAISE 'this game has rules that only a newer puzzled knows' USING ERRCODE = 'cannot_connect_now';
    END IF;
    IF new_key_hash IS NOT NULL THEN
        IF EXISTS (SELECT FROM receipts WHERE game_id = game AND key_hash = new_key_hash) THEN
            RETURN false;
        END IF;
    END IF;

    UPDATE games g SET
            updated_minute = CASE WHEN g.owner IS NOT NULL THEN date_bin('1 minute', new_updated_at, 'epoch') END,
            first_move_at = CASE WHEN g.line_length = 0 AND new_line_length > 0 THEN new_updated_at ELSE g.first_move_at END,
            moves_undone = g.moves_undone + greatest(g.move_count - new_move_count, 0),
        revision = new_revision, version = new_version, updated_at = new_updated_at,
        position = new_position, status = new_status, stuck_reason = new_stuck_reason,
        move_count = new_move_count, line_length = new_line_length, best = new_best, won_at = new_won_at,
        hints_used = new_hints_used, hinted_version = new_hinted_version, assisted = new_assisted
    WHERE id = game AND revision = read_revision;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    FOR i IN 1 .. cardinality(new_moves) LOOP
        INSERT INTO moves (game_id, number, played_at, move, notation, checkpoint)
        VALUES (game, new_move_count - cardinality(new_moves) + i, new_updated_at,
                new_moves[i]::json, new_notations[i], new_checkpoints[i])
        ON CONFLICT (game_id, number) DO UPDATE SET
            played_at = excluded.played_at, move = excluded.move,
            notation = excluded.notation, checkpoint = excluded.checkpoint;
    END LOOP;

    IF new_key_hash IS NOT NULL THEN
        INSERT INTO receipts (game_id, key_hash, request_hash, version, effects_from)
        VALUES (game, new_key_hash, new_request_hash, new_version, new_effects_from);
    END IF;

    IF new_plan IS NOT NULL THEN
        INSERT INTO plans (game_id, plan) VALUES (game, new_plan)
        ON CONFLICT (game_id) DO UPDATE SET plan = excluded.plan;
    END IF;
    RETURN true;
END
$$;


CREATE FUNCTION save_games(ids uuid[], read_revisions bigint[], revisions bigint[], versions bigint[], updated_ats timestamp with time zone[], positions text[], statuses text[], stuck_reasons text[], move_counts integer[], line_lengths integer[], bests integer[], won_ats timestamp with time zone[], hints_useds integer[], hinted_versions bigint[], assisteds boolean[], new_moves text[], notations text[], checkpoints text[], key_hashes bytea[], request_hashes bytea[], effects_froms integer[]) RETURNS bigint[]
    LANGUAGE plpgsql
    SET lock_timeout TO '100ms'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_hashjoin TO 'off'
    AS $$
DECLARE
    result bigint[];
BEGIN
    IF EXISTS (SELECT FROM games WHERE id = ANY (ids) AND format > 1) THEN
        RAISE 'this game has rules that only a newer puzzled knows' USING ERRCODE = 'cannot_connect_now';
    END IF;
    WITH saved AS (
        UPDATE games g SET
            updated_minute = CASE WHEN g.owner IS NOT NULL THEN date_bin('1 minute', u.updated_at, 'epoch') END,
            first_move_at = CASE WHEN g.line_length = 0 AND u.line_length > 0 THEN u.updated_at ELSE g.first_move_at END,
            moves_undone = g.moves_undone + greatest(g.move_count - u.move_count, 0),
            revision = u.revision, version = u.version, updated_at = u.updated_at,
            position = u.position, status = u.status, stuck_reason = u.stuck_reason,
            move_count = u.move_count, line_length = u.line_length, best = u.best, won_at = u.won_at,
            hints_used = u.hints_used, hinted_version = u.hinted_version, assisted = u.assisted
        FROM unnest(
            ids, read_revisions, revisions, versions, updated_ats, positions, statuses, stuck_reasons, move_counts, line_lengths,
            bests, won_ats, hints_useds, hinted_versions, assisteds, new_moves, notations, checkpoints,
            key_hashes, request_hashes, effects_froms
        ) u (
            id, read_revision, revision, version, updated_at, position, status, stuck_reason, move_count, line_length,
            best, won_at, hints_used, hinted_version, assisted, move, notation, checkpoint,
            key_hash, request_hash, effects_from
        )
        WHERE g.id = u.id AND g.revision = u.read_revision
            AND (u.key_hash IS NULL OR (SELECT true FROM receipts r WHERE r.game_id = u.id AND r.key_hash = u.key_hash) IS NULL)
        RETURNING u.id, u.revision, u.version, u.updated_at, u.move_count, u.move, u.notation, u.checkpoint,
            u.key_hash, u.request_hash, u.effects_from
    ), played AS (
        INSERT INTO moves (game_id, number, played_at, move, notation, checkpoint)
        SELECT id, move_count, updated_at, move::json, notation, checkpoint FROM saved WHERE move <> ''
        ON CONFLICT (game_id, number) DO UPDATE SET
            played_at = excluded.played_at, move = excluded.move,
            notation = excluded.notation, checkpoint = excluded.checkpoint
    ), keyed AS (
        INSERT INTO receipts (game_id, key_hash, request_hash, version, effects_from)
        SELECT id, key_hash, request_hash, version, effects_from FROM saved WHERE key_hash IS NOT NULL
    )
    SELECT array_agg(revision) INTO result FROM saved;
    RETURN result;
END
$$;


CREATE FUNCTION write_games(first_id uuid, ids uuid[], writes game_write[], new_moves move_write[], OUT written bigint[], OUT revoked bigint[]) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '100ms'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_hashjoin TO 'off'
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


CREATE TABLE best_lines (
    game_id uuid NOT NULL,
    notation text NOT NULL
);


CREATE TABLE entries (
    puzzle uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    player uuid,
    played_at timestamp with time zone NOT NULL,
    moves integer NOT NULL
);


CREATE TABLE games (
    id uuid NOT NULL,
    owner uuid,
    kind text NOT NULL,
    setup json NOT NULL,
    daily date,
    start_position text NOT NULL,
    par integer,
    created_at timestamp with time zone NOT NULL,
    revision bigint NOT NULL,
    version bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    "position" text NOT NULL,
    status text NOT NULL,
    stuck_reason text NOT NULL,
    move_count integer NOT NULL,
    line_length integer NOT NULL,
    best integer,
    won_at timestamp with time zone,
    hints_used integer NOT NULL,
    hinted_version bigint NOT NULL,
    assisted boolean NOT NULL,
    format smallint DEFAULT 1 NOT NULL,
    updated_minute timestamp with time zone DEFAULT date_trunc('minute'::text, now()),
    first_move_at timestamp with time zone,
    elapsed_ms bigint,
    moves_undone integer,
    solution_shown boolean DEFAULT false NOT NULL,
    first_win json,
    best_unassisted integer,
    best_kept integer DEFAULT 0 NOT NULL,
    puzzle uuid,
    tallied smallint DEFAULT 0 NOT NULL
)
WITH (fillfactor='85');


CREATE TABLE moves (
    game_id uuid NOT NULL,
    number integer NOT NULL,
    played_at timestamp with time zone NOT NULL,
    move json NOT NULL,
    notation text NOT NULL,
    checkpoint text NOT NULL
);


CREATE TABLE plans (
    game_id uuid NOT NULL,
    plan json NOT NULL
);


CREATE TABLE players (
    id uuid NOT NULL,
    token_hash bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE puzzled_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


ALTER TABLE puzzled_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME puzzled_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE receipts (
    game_id uuid NOT NULL,
    key_hash bytea NOT NULL,
    request_hash bytea NOT NULL,
    version bigint NOT NULL,
    effects_from integer NOT NULL
);


CREATE TABLE standings (
    puzzle uuid NOT NULL,
    moves integer NOT NULL,
    players integer NOT NULL
);


CREATE TABLE tokens (
    id uuid NOT NULL,
    player uuid NOT NULL,
    token_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE VIEW valid_tokens AS
 SELECT players.id AS player,
    players.token_hash
   FROM players
UNION ALL
 SELECT tokens.player,
    tokens.token_hash
   FROM tokens;


INSERT INTO best_lines VALUES
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', '83 8a 83 81 8b b8 2b 27 28 78 26 7c 12 7d a7 71 c1 7a 47 4c 48 a4 47 42 4h 1a 1h a1 16 21 24 7h ch 7a 12v5 15 37v3 6h 31 35 6a 6h a6 6a 6h 53 61 6h 17 a1 57 68 36v4 7h 52 51 5h'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', '7h 75 7h 57 86 8a 45 a4 4a 4b 54 5c 54 64 c6 18 51 5h 43 85v2 8h 18 18 15 73 4c 24 72 71 67v2 6d 6h 7h ch 67 b6 a6 62 16v2 1a 1h 7h d1 61 7b 26v5 42 4h 27v3 21 21 41 2c 2h 3h 6h 3h 3h b6 82v4 c8 81 34v8 3h 6h 6h 1h 4h 32 3h 7h 7h a3 35 3h 6h 1h 4h 6h 4h 6h 1h 7h 1h 4h 5h 2h 5h 1h 2h 4h 2h 4h 5h 1h 4h 2h 1h 5h 1h 5h 4h 2h'),
	('c53674f2-3f23-589b-bac1-2055784dd330', '6h 8a 8h 6b 27 26 b2 28 2h 65 4b 64 6h 31 43 45 4h 15 1c 1h a1 15 1a 1h b1 a1 84 68 36v3 3a 3h 3h 38 3h 86 85 8h 73v2 71 73 7b 7h 4h 5h 4h 2h 5h 7h 5h 27 2h 4h ch 4h 3h 5h 3h 6h bh 52v5 41 54 5h 5h 2h 3h 4h 1h 2h 6h 1h 4h 6h 2h 7h 2h 1h 6h 2h 6h 5h 1h 6h 5h 1h ah'),
	('01793ba4-c965-4382-174b-5ba452afa05b', 'r1c2 r2c1 r2c4 r3c2 r4c2 r4c3 r4c4 r4c5 r5c1 r5c2 r5c3 r5c4'),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 'r1c5 r2c6 r3c5 r3c6 r4c2 r4c3 r4c6 r5c2 r5c5 r6c1'),
	('b06a4228-4149-eb58-9441-b9b206a90093', 'r1c1 r1c2 r2c5 r3c1 r3c3 r4c1 r4c2 r4c3 r4c4 r5c1 r5c4 r5c5'),
	('393206d2-2893-6e48-9742-a6845dcfd744', '3 5 6 4 2 1 3 5 7 6 4 2 3 5 4'),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', '2 4 5 3 1 2 4 6 7 5 3 4 6 8 9 7 5 6 8 10 11 9 7 8 10 9'),
	('c73a6630-c99d-cb39-5001-566d044d2723', '5 7 8 6 4 3 5 7 9 10 8 6 4 2 1 3 5 7 9 11 10 8 6 4 2 3 5 7 9 8 6 4 5 7 6'),
	('1905871c-9286-d8b8-01a3-56049785df44', '2h 9h 32 3h 10a 10h 1h 1h 10h 5h 29 2d 2h 9h 9h 9h bh ch a9 d9 5a 51 5h 4h 91 9b 9h 3h 4c 4h 4h 8h 6h 6h 6h 7h 7h 1h 1h 1h 1h 1h ch 8h 1h 3h 7h 7h b6 86 a8 68 6h 4h 5h 82 8h 10h 2h 2h 2h 2h 2h 10h 2h 1h 3h 7h'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', '2h 9h 32 3h 10a 10h 1h 1h 10h 5h 29 2d 2h 9h 9h 9h bh ch a9 d9 5a 51 5h 4h 91 9b 9h 3h 4c 4h 4h 8h 6h 6h 6h 7h 7h 1h 1h 1h 1h 1h ch 8h 1h 3h 7h 7h b6 86 a8 68 6h 4h 5h 82 8h 10h 2h 2h 2h 2h 2h 10h 2h 1h 3h 7h'),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 'c8 8b 8c 83 a8 6a 6d 82 e8 13 1d 7d 7e a7 6a g6 7f 7g 86 78 57 5k 54 g5 f5 16 2f 2g 2k 21 27 a2 2a 2b 47 37 k3 g3 f3 37'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 'c8 8b 8c 83 a8 6a 6d 82 e8 13 1d 7d 7e a7 6a g6 7f 7g 86 78 57 5k 54 g5 f5 16 2f 2g 2k 21 27 a2 2a 2b 47 37 k3 g3 f3 37'),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 'r1c2 r1c2 r1c3 r2c1 r2c3 r2c3 r3c1 r3c1 r3c2 r3c2'),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 'r1c2 r1c2 r1c3 r2c1 r2c3 r2c3 r3c1 r3c1 r3c2 r3c2'),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', '2 4 6 4 3 5 1 7 8 6 4 3 5 3 7 5 4 5'),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', '2 4 6 4 3 5 1 7 8 6 4 3 5 3 7 5 4 5');


INSERT INTO entries VALUES
	('10955edf-eb68-430f-ee2f-a4c9fdf43646', '0652e385-11eb-4379-9344-33ff3ee66930', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.581016+00', 57),
	('2d986d57-eb15-2485-139c-a4e58759f100', '3f309a89-070c-45a0-a039-9f4fd299b881', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.631255+00', 103),
	('568305fb-ec5e-a1d8-e289-d851e183e448', '430f6bd7-c57f-4825-a277-86b1843720ad', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.643617+00', 86),
	('51059e7f-ac95-6f3d-0ddd-9b038676a204', '685b0adb-4292-4590-b207-7a607c059588', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.657167+00', 12),
	('124b4f0c-1827-5107-c3f3-c35373d259e4', 'd8c0e052-4e0b-4395-bf16-82123f40b9ab', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.67069+00', 10),
	('3ea23259-ec8e-f656-c8d9-fc2f20c599b4', '5019c65b-e25e-46ac-90d0-22134531d0a7', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.674786+00', 12),
	('bd1a6783-f363-3f77-4959-9ddab4dddbc6', 'abfb07b9-e5d1-4e78-a196-9315263b7acd', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.67886+00', 15),
	('6b1e8d58-8f9e-01eb-6324-617d84ca9ce3', 'af466128-5e45-4f64-a4aa-bdd60ba18ce3', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.692466+00', 26),
	('0951a982-6d58-0045-7675-5707021b7982', '7b4fca71-0f38-49e8-8a87-86ecfad9bae7', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.695808+00', 35),
	('30080afa-f0b4-253a-52c7-6bfb540048e7', 'b8b477ab-d8f1-4747-9c3e-2b47abb73faf', '8f15a94a-8d99-e8ee-a386-b3ea29732109', '2026-12-25 06:54:05.834167+00', 68),
	('30080afa-f0b4-253a-52c7-6bfb540048e7', 'f461ac16-a2fa-41d3-ac76-c12922d0e16a', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:05.844173+00', 68),
	('bad4ad44-7bec-db7e-281a-78b328ee93cd', 'fa95544b-0ae8-450e-b7cc-ca04fb0e67e6', '8f15a94a-8d99-e8ee-a386-b3ea29732109', '2026-12-25 06:54:06.566408+00', 40),
	('bad4ad44-7bec-db7e-281a-78b328ee93cd', '8c7d2090-87ac-459e-a9d3-da31dec87302', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:06.590286+00', 40),
	('eafc9930-7431-d5f3-8f86-c244f10dfa14', 'bdd80f99-cf72-4107-bc47-e38ade72487e', '8f15a94a-8d99-e8ee-a386-b3ea29732109', '2026-12-25 06:54:07.570145+00', 10),
	('eafc9930-7431-d5f3-8f86-c244f10dfa14', '820dafa4-f9be-4937-a5dc-2a15270f031c', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:07.595398+00', 10),
	('707f0166-e5ac-16d2-c9b6-f5baf519e9b8', 'efc12de4-d340-4ae9-8aff-c664ece79e35', '8f15a94a-8d99-e8ee-a386-b3ea29732109', '2026-12-25 06:54:08.56757+00', 18),
	('707f0166-e5ac-16d2-c9b6-f5baf519e9b8', 'ae20414a-0fd8-4e12-8b2a-bd0725f5cdd7', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '2026-12-25 06:54:08.575412+00', 18);


INSERT INTO games VALUES
	('7300edbf-8097-f18c-18e2-1c70687418ed', NULL, 'freecell', '{"kind":"freecell","deal":617,"dealer":"microsoft","cells":4,"autoplay":"safe"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
', NULL, '2026-12-25 06:54:05.571338+00', 1096153553235878223, 1, '2026-12-25 06:54:05.571338+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
', 'playing', '', 0, 0, NULL, NULL, 0, 0, false, 1, NULL, NULL, 0, 0, false, NULL, NULL, 0, NULL, 0),
	('0b6cbbd3-7cb7-2fa9-9625-bfbf1b1247aa', NULL, 'lights-out', '{"kind":"lights-out","rows":5,"cols":5,"seed":7,"par":12}', NULL, '01110
11111
00001
00000
00010
', 12, '2026-12-25 06:54:05.651753+00', 9042044029080766911, 1, '2026-12-25 06:54:05.651753+00', '01110
11111
00001
00000
00010
', 'playing', '', 0, 0, NULL, NULL, 0, 0, false, 1, NULL, NULL, 0, 0, false, NULL, NULL, 0, NULL, 0),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","daily":"2026-01-01","deal":990603,"dealer":"microsoft","cells":4,"autoplay":"off"}', '2026-01-01', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 2S 9H QH JH TH QD QS
: 2D 6D 9C TD 8S 8D 6C
: 5H TC 5C 9S 3H KH QC
: 8H 2H 7D 4C JD 5S 9D
: AC JC 8C 3C TS 4S
: 6H 3S 2C KC 4H 7H
: JS 7S 5D AD 3D AS
: 7C KS AH KD 4D 6S
', NULL, '2026-12-25 06:54:05.627389+00', 7279733784892843306, 2, '2026-12-25 06:54:05.631255+00', 'Foundations: H-K C-K D-K S-K
Freecells: - - - -
:
:
:
:
:
:
:
:
', 'won', '', 103, 103, 103, '2026-12-25 06:54:05.631255+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.631255+00', 3, 0, false, '{"moves":103,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 103, 103, '2d986d57-eb15-2485-139c-a4e58759f100', 2),
	('b2391f87-ebf8-e4bc-de37-2325131839f2', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","deal":617,"dealer":"microsoft","cells":4,"autoplay":"safe"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
', NULL, '2026-12-25 06:54:05.61434+00', 3869229193930167290, 3, '2026-12-25 06:54:05.626273+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
', 'playing', '', 0, 1, NULL, NULL, 1, 1, true, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.624868+00', 11, 1, false, NULL, NULL, 0, '10955edf-eb68-430f-ee2f-a4c9fdf43646', 1),
	('c53674f2-3f23-589b-bac1-2055784dd330', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","daily":"2026-01-02","deal":907316,"dealer":"microsoft","cells":4,"autoplay":"off"}', '2026-01-02', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: KH 2H JH 6C 2D 6D 8C
: 4S JC 5C AC 4H TS 7H
: 3D 8D 3H 3S KS KC 7D
: TD 9D 6H AD 9H QD QS
: KD QH 7C 7S 9C QC
: 9S 2S JS JD 3C AH
: 5H 2C 8H 6S TC 8S
: 4D 4C TH 5S AS 5D
', NULL, '2026-12-25 06:54:05.638764+00', 1648255210032658432, 2, '2026-12-25 06:54:05.643617+00', 'Foundations: H-K C-K D-K S-K
Freecells: - - - -
:
:
:
:
:
:
:
:
', 'won', '', 86, 86, 86, '2026-12-25 06:54:05.643617+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.643617+00', 4, 0, false, '{"moves":86,"elapsedMs":4,"movesUndone":0,"hintsUsed":0}', 86, 86, '568305fb-ec5e-a1d8-e289-d851e183e448', 2),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","deal":617,"dealer":"microsoft","cells":4,"autoplay":"safe"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
', NULL, '2026-12-25 06:54:05.575564+00', 7241967090582568163, 4, '2026-12-25 06:54:05.610926+00', 'Foundations: H-A C-0 D-0 S-0
Freecells: 2S KS - -
: 7D TD TH KD 4C 4S JD TC
: AD 7S QC
: 5C QD 3H 9S 9C 2H KC QH JS
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C 5H
: 2D AS 3D 4D 2C JH TS
: KH QS
', 'playing', '', 10, 10, 57, '2026-12-25 06:54:05.581016+00', 2, 4, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.581016+00', 34, 48, false, '{"moves":57,"elapsedMs":5,"movesUndone":0,"hintsUsed":0}', 57, 57, '10955edf-eb68-430f-ee2f-a4c9fdf43646', 2),
	('01793ba4-c965-4382-174b-5ba452afa05b', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","rows":5,"cols":5,"seed":7,"par":12}', NULL, '01110
11111
00001
00000
00010
', 12, '2026-12-25 06:54:05.654269+00', 5536499240683225184, 4, '2026-12-25 06:54:05.661334+00', '00000
00000
00000
00110
01001
', 'playing', '', 10, 10, 12, '2026-12-25 06:54:05.657167+00', 2, 4, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.657167+00', 5, 3, false, '{"moves":12,"elapsedMs":2,"movesUndone":0,"hintsUsed":0}', 12, 12, '51059e7f-ac95-6f3d-0ddd-9b038676a204', 2),
	('e4c29039-36a7-4886-5abf-9885feb29b54', NULL, 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"classic"}', NULL, 'PPP_BBB', 15, '2026-12-25 06:54:05.676332+00', 3530562590376529777, 1, '2026-12-25 06:54:05.676332+00', 'PPP_BBB', 'playing', '', 0, 0, NULL, NULL, 0, 0, false, 1, NULL, NULL, 0, 0, false, NULL, NULL, 0, NULL, 0),
	('b06a4228-4149-eb58-9441-b9b206a90093', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","daily":"2026-01-02","rows":5,"cols":5}', '2026-01-02', '00101
01111
01001
01010
00010
', 12, '2026-12-25 06:54:05.672099+00', 6138564430384379136, 2, '2026-12-25 06:54:05.674786+00', '00000
00000
00000
00000
00000
', 'won', '', 12, 12, 12, '2026-12-25 06:54:05.674786+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.674786+00', 2, 0, false, '{"moves":12,"elapsedMs":2,"movesUndone":0,"hintsUsed":0}', 12, 12, '3ea23259-ec8e-f656-c8d9-fc2f20c599b4', 2),
	('393206d2-2893-6e48-9742-a6845dcfd744', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"classic"}', NULL, 'PPP_BBB', 15, '2026-12-25 06:54:05.677176+00', 8249920281147208598, 4, '2026-12-25 06:54:05.684334+00', 'BPBPB_P', 'playing', '', 10, 10, 15, '2026-12-25 06:54:05.67886+00', 2, 4, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.67886+00', 6, 6, false, '{"moves":15,"elapsedMs":1,"movesUndone":0,"hintsUsed":0}', 15, 15, 'bd1a6783-f363-3f77-4959-9ddab4dddbc6', 2),
	('105a7a83-f9cc-c284-75d7-dfe364769085', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"classic"}', NULL, 'PPP_BBB', 15, '2026-12-25 06:54:05.68727+00', 6852746095527498427, 3, '2026-12-25 06:54:05.689807+00', 'PPP_BBB', 'playing', '', 0, 1, NULL, NULL, 1, 1, true, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.688629+00', 2, 1, false, NULL, NULL, 0, 'bd1a6783-f363-3f77-4959-9ddab4dddbc6', 1),
	('b965dd1e-e222-0266-60a1-c1d97c33756d', NULL, 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"relaxed"}', NULL, 'PPP_BBB', 15, '2026-12-25 06:54:05.697134+00', 7341653772361209391, 2, '2026-12-25 06:54:05.697742+00', '_PPPBBB', 'stuck', 'no-moves', 3, 3, NULL, NULL, 0, 0, false, 1, NULL, '2026-12-25 06:54:05.697742+00', 0, 0, false, NULL, NULL, 0, NULL, 0),
	('6deaadbb-b6d6-a152-f6d6-3e022b79cd21', NULL, 'lights-out', '{"kind":"lights-out","position":"00\n00\n"}', NULL, '00
00
', 0, '2026-12-25 06:54:05.698378+00', 8184916379940893990, 1, '2026-12-25 06:54:05.698378+00', '00
00
', 'won', '', 0, 0, 0, '2026-12-25 06:54:05.698378+00', 0, 0, false, 1, NULL, NULL, 0, 0, false, '{"moves":0,"elapsedMs":0,"movesUndone":0,"hintsUsed":0}', 0, 0, NULL, 0),
	('fee4334b-8f41-c51e-4f25-455a124cc747', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","daily":"2026-01-01","rows":6,"cols":6}', '2026-01-01', '000110
000010
011100
110110
000110
100010
', 10, '2026-12-25 06:54:05.667668+00', 6216050352194511507, 2, '2026-12-25 06:54:05.67069+00', '000000
000000
000000
000000
000000
000000
', 'won', '', 10, 10, 10, '2026-12-25 06:54:05.67069+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.67069+00', 3, 0, false, '{"moves":10,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 10, 10, '124b4f0c-1827-5107-c3f3-c35373d259e4', 2),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'hop-over', '{"kind":"hop-over","daily":"2026-01-01","pink":2,"blue":8,"rules":"relaxed"}', '2026-01-01', 'PP_BBBBBBBB', 26, '2026-12-25 06:54:05.690574+00', 5623437837734225805, 2, '2026-12-25 06:54:05.692466+00', 'BBBBBBBB_PP', 'won', '', 26, 26, 26, '2026-12-25 06:54:05.692466+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.692466+00', 1, 0, false, '{"moves":26,"elapsedMs":1,"movesUndone":0,"hintsUsed":0}', 26, 26, '6b1e8d58-8f9e-01eb-6324-617d84ca9ce3', 2),
	('c73a6630-c99d-cb39-5001-566d044d2723', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'hop-over', '{"kind":"hop-over","daily":"2026-01-02","pink":5,"blue":5,"rules":"relaxed"}', '2026-01-02', 'PPPPP_BBBBB', 35, '2026-12-25 06:54:05.694016+00', 784660331146535458, 2, '2026-12-25 06:54:05.695808+00', 'BBBBB_PPPPP', 'won', '', 35, 35, 35, '2026-12-25 06:54:05.695808+00', 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.695808+00', 1, 0, false, '{"moves":35,"elapsedMs":1,"movesUndone":0,"hintsUsed":0}', 35, 35, '0951a982-6d58-0045-7675-5707021b7982', 2),
	('ba47a8c7-b6df-e26d-b16c-baf2462ccbd0', NULL, 'lights-out', '{"kind":"lights-out","position":"10000\n00000\n00000\n00000\n00000\n"}', NULL, '10000
00000
00000
00000
00000
', NULL, '2026-12-25 06:54:05.698907+00', 7706302580514056851, 2, '2026-12-25 06:54:05.699647+00', '01000
10000
00000
00000
00000
', 'playing', '', 1, 1, NULL, NULL, 0, 0, false, 1, NULL, '2026-12-25 06:54:05.699647+00', 0, 0, false, NULL, NULL, 0, NULL, 0),
	('36bbdd04-2390-e8be-04f6-87a1021c8320', NULL, 'freecell', '{"kind":"freecell","deal":617,"dealer":"dotnet","cells":7,"autoplay":"off"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - - - - -
: TC 8S 9H 6H 2C 7C 4D
: 9S QS 4C 2S 6S 3C AH
: 7D TD JH 3D KH JD QC
: 9D KD 5D 4S 6D 5C AS
: 9C QH 6C AC 8H KS
: 8C 3H JS QD 5S 5H
: 2D 8D TH 2H 7S TS
: KC 4H AD 7H 3S JC
', NULL, '2026-12-25 06:54:05.700473+00', 1526246943315702943, 1, '2026-12-25 06:54:05.700473+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - - - - -
: TC 8S 9H 6H 2C 7C 4D
: 9S QS 4C 2S 6S 3C AH
: 7D TD JH 3D KH JD QC
: 9D KD 5D 4S 6D 5C AS
: 9C QH 6C AC 8H KS
: 8C 3H JS QD 5S 5H
: 2D 8D TH 2H 7S TS
: KC 4H AD 7H 3S JC
', 'playing', '', 0, 0, NULL, NULL, 0, 0, false, 1, NULL, NULL, 0, 0, false, NULL, NULL, 0, NULL, 0),
	('1c764020-64c2-20e6-1975-8631872051f7', NULL, 'freecell', '{"kind":"freecell","deal":1,"dealer":"microsoft","cells":4,"autoplay":"off"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
', NULL, '2026-12-25 06:54:05.701358+00', 2252704282161867696, 6, '2026-12-25 06:54:05.705092+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: 6S 6D 3S 4C
: JD KD
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D 2S
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
', 'stuck', 'no-moves', 5, 5, NULL, NULL, 0, 0, false, 1, NULL, '2026-12-25 06:54:05.70219+00', 0, 0, false, NULL, NULL, 0, NULL, 0),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', NULL, 'freecell', '{"kind":"freecell","deal":9,"dealer":"microsoft","cells":4,"autoplay":"off"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: 5C JH 4S TS 6C 9S QS
: 8S 2H 7S 3H 3S 3C JS
: 7D 8C KD QC TH KH 4D
: 2D AH JD 9D 5D KC 7H
: 6H 7C AS 4H 5S 2C
: 9H 8H AD QH TC 3D
: 6D 6S 2S 5H TD JC
: AC QD 4C KS 9C 8D
', NULL, '2026-12-25 06:54:05.812771+00', 6751388940174317808, 16, '2026-12-25 06:54:05.829749+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: 5C 9S JS 4S
: 3S
: 8S 2H 7S 3H
: 7D 8C KD QC TH KH QS JH TS
: 2D AH JD 9D 5D KC 7H 6C
: 6H 7C AS 4H 5S 4D 3C
: 9H 8H AD QH TC 3D 2C
: 6D 6S 2S 5H TD JC
: AC QD 4C KS 9C 8D
', 'stuck', 'only-loops', 15, 15, NULL, NULL, 0, 0, false, 1, NULL, '2026-12-25 06:54:05.813586+00', 7, 0, false, NULL, NULL, 0, NULL, 0),
	('f319dbba-447a-ea73-71e9-ade5dd9b264b', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","rows":5,"cols":5,"seed":7,"par":12}', NULL, '01110
11111
00001
00000
00010
', 12, '2026-12-25 06:54:05.663608+00', 3172287357512329793, 3, '2026-12-25 06:54:05.666686+00', '01110
11111
00001
00000
00010
', 'playing', '', 0, 1, NULL, NULL, 1, 1, true, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.665562+00', 2, 1, false, NULL, NULL, 0, '51059e7f-ac95-6f3d-0ddd-9b038676a204', 1),
	('1905871c-9286-d8b8-01a3-56049785df44', '8f15a94a-8d99-e8ee-a386-b3ea29732109', 'freecell', '{"kind":"freecell","variant":"seahaven","deal":2,"dealer":"microsoft","columns":10,"cells":4,"autoplay":"off"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - TH JH -
: QD JS 8S AC 3H
: QC 6H 4S 8H AD
: KC QS 5D AH 7H
: 3C 6D QH 9S 3D
: 4C 2D 7S TC 5H
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 9H AS
: JD 6C 4H 2H 5S
', NULL, '2026-12-25 06:54:05.831117+00', 3554390415750883183, 2, '2026-12-25 06:54:05.834167+00', 'Foundations: H-K C-K D-K S-K
Freecells: - - - -
:
:
:
:
:
:
:
:
:
:
', 'won', '', 68, 68, 68, '2026-12-25 06:54:05.834167+00', 0, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.834167+00', 3, 0, false, '{"moves":68,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 68, 68, '30080afa-f0b4-253a-52c7-6bfb540048e7', 2),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","variant":"seahaven","deal":2,"dealer":"microsoft","columns":10,"cells":4,"autoplay":"off"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: - TH JH -
: QD JS 8S AC 3H
: QC 6H 4S 8H AD
: KC QS 5D AH 7H
: 3C 6D QH 9S 3D
: 4C 2D 7S TC 5H
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 9H AS
: JD 6C 4H 2H 5S
', NULL, '2026-12-25 06:54:05.839058+00', 3583582113151235969, 4, '2026-12-25 06:54:05.854823+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: 3H TH JH -
: QD JS 8S AC
: QC 6H 4S 8H AD
: KC QS 5D AH 7H
: 3C 6D QH 9S 3D
: 4C 2D 7S TC 5H
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 9H AS
: JD 6C 4H 2H 5S
', 'playing', '', 1, 1, 68, '2026-12-25 06:54:05.844173+00', 1, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:05.844173+00', 90007, 68, false, '{"moves":68,"elapsedMs":5,"movesUndone":0,"hintsUsed":0}', 68, 68, '30080afa-f0b4-253a-52c7-6bfb540048e7', 2),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', '8f15a94a-8d99-e8ee-a386-b3ea29732109', 'freecell', '{"kind":"freecell","variant":"eight-off","deal":1,"dealer":"microsoft","cells":8,"autoplay":"safe"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: 6S - 9C - 2H - 6H -
: JD KD 2S 4C 3S 6D
: 2D KC KS 5C TD 8S
: 9H 9S 9D TS 4S 8D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
', NULL, '2026-12-25 06:54:06.556827+00', 1120749102646141569, 2, '2026-12-25 06:54:06.566408+00', 'Foundations: H-K C-K D-K S-K
Freecells: - - - - - - - -
:
:
:
:
:
:
:
:
', 'won', '', 40, 40, 40, '2026-12-25 06:54:06.566408+00', 0, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:06.566408+00', 9, 0, false, '{"moves":40,"elapsedMs":9,"movesUndone":0,"hintsUsed":0}', 40, 40, 'bad4ad44-7bec-db7e-281a-78b328ee93cd', 2),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'freecell', '{"kind":"freecell","variant":"eight-off","deal":1,"dealer":"microsoft","cells":8,"autoplay":"safe"}', NULL, 'Foundations: H-0 C-0 D-0 S-0
Freecells: 6S - 9C - 2H - 6H -
: JD KD 2S 4C 3S 6D
: 2D KC KS 5C TD 8S
: 9H 9S 9D TS 4S 8D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
', NULL, '2026-12-25 06:54:06.584145+00', 6666157821660144497, 4, '2026-12-25 06:54:06.603428+00', 'Foundations: H-0 C-0 D-0 S-0
Freecells: 6S 6D 9C - 2H - 6H -
: JD KD 2S 4C 3S
: 2D KC KS 5C TD 8S
: 9H 9S 9D TS 4S 8D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
', 'playing', '', 1, 1, 40, '2026-12-25 06:54:06.590286+00', 1, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:06.590286+00', 90007, 40, false, '{"moves":40,"elapsedMs":6,"movesUndone":0,"hintsUsed":0}', 40, 40, 'bad4ad44-7bec-db7e-281a-78b328ee93cd', 2),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', '8f15a94a-8d99-e8ee-a386-b3ea29732109', 'lights-out', '{"kind":"lights-out","rows":4,"cols":4,"seed":1,"pattern":"knight","wrap":true,"states":3}', NULL, '2221
1022
0002
2012
', 10, '2026-12-25 06:54:07.566319+00', 520773804195990230, 2, '2026-12-25 06:54:07.570145+00', '0000
0000
0000
0000
', 'won', '', 10, 10, 10, '2026-12-25 06:54:07.570145+00', 0, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:07.570145+00', 3, 0, false, '{"moves":10,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 10, 10, 'eafc9930-7431-d5f3-8f86-c244f10dfa14', 2),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","rows":4,"cols":4,"seed":1,"pattern":"knight","wrap":true,"states":3}', NULL, '2221
1022
0002
2012
', 10, '2026-12-25 06:54:07.588563+00', 2511248392830683065, 4, '2026-12-25 06:54:07.609175+00', '0221
1002
0100
2022
', 'playing', '', 1, 1, 10, '2026-12-25 06:54:07.595398+00', 1, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:07.595398+00', 90005, 10, false, '{"moves":10,"elapsedMs":6,"movesUndone":0,"hintsUsed":0}', 10, 10, 'eafc9930-7431-d5f3-8f86-c244f10dfa14', 2),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', '8f15a94a-8d99-e8ee-a386-b3ea29732109', 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"relaxed","gaps":2}', NULL, 'PPP__BBB', 18, '2026-12-25 06:54:08.56381+00', 8631576336567329896, 2, '2026-12-25 06:54:08.56757+00', 'BBB__PPP', 'won', '', 18, 18, 18, '2026-12-25 06:54:08.56757+00', 0, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:08.56757+00', 3, 0, false, '{"moves":18,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 18, 18, '707f0166-e5ac-16d2-c9b6-f5baf519e9b8', 2),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'hop-over', '{"kind":"hop-over","pink":3,"blue":3,"rules":"relaxed","gaps":2}', NULL, 'PPP__BBB', 18, '2026-12-25 06:54:08.572279+00', 1315788298416521780, 4, '2026-12-25 06:54:08.58015+00', 'P_PP_BBB', 'playing', '', 1, 1, 18, '2026-12-25 06:54:08.575412+00', 1, 0, false, 2, '2026-12-25 06:54:00+00', '2026-12-25 06:54:08.575412+00', 90003, 18, false, '{"moves":18,"elapsedMs":3,"movesUndone":0,"hintsUsed":0}', 18, 18, '707f0166-e5ac-16d2-c9b6-f5baf519e9b8', 2),
	('355623cf-f98e-88fc-29a3-ee6cfc0d5b07', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', 'lights-out', '{"kind":"lights-out","rows":5,"cols":5}', NULL, '11111
11111
11111
11111
11111
', 15, '2026-12-25 06:54:09.595144+00', 6617672741201898150, 2, '2026-12-25 06:54:09.601985+00', '00111
01111
11111
11111
11111
', 'playing', '', 1, 1, NULL, NULL, 0, 0, false, 1, '2026-12-25 06:54:00+00', '2026-12-25 06:54:09.601985+00', 6, 0, false, NULL, NULL, 0, NULL, 0);


INSERT INTO moves VALUES
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 1, '2026-12-25 06:54:05.581016+00', '{"card":"QH","to":"column","index":2}', '83', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 2, '2026-12-25 06:54:05.581016+00', '{"card":"2S","to":"cell","index":0}', '8a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 3, '2026-12-25 06:54:05.581016+00', '{"card":"JS","to":"column","index":2}', '83', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 4, '2026-12-25 06:54:05.581016+00', '{"card":"TC","to":"column","index":0}', '81', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 5, '2026-12-25 06:54:05.581016+00', '{"card":"KH","to":"cell","index":1}', '8b', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 6, '2026-12-25 06:54:05.581016+00', '{"card":"KH","to":"column","index":7}', 'b8', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 7, '2026-12-25 06:54:05.581016+00', '{"card":"KS","to":"cell","index":1}', '2b', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 8, '2026-12-25 06:54:05.581016+00', '{"card":"TS","to":"column","index":6}', '27', 'Foundations: H-A C-0 D-0 S-0
Freecells: 2S KS - -
: 7D TD TH KD 4C 4S JD TC
: AD 7S QC 5H QS
: 5C QD 3H 9S 9C 2H KC QH JS
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH TS
: KH
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 9, '2026-12-25 06:54:05.581016+00', '{"card":"QS","to":"column","index":7}', '28', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 11, '2026-12-25 06:54:05.581016+00', '{"card":"5H","to":"column","index":5}', '26', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 12, '2026-12-25 06:54:05.581016+00', '{"card":"2C","to":"cell","index":2}', '7c', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 13, '2026-12-25 06:54:05.581016+00', '{"card":"JD","to":"column","index":1}', '12', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 14, '2026-12-25 06:54:05.581016+00', '{"card":"4D","to":"cell","index":3}', '7d', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 15, '2026-12-25 06:54:05.581016+00', '{"card":"2S","to":"column","index":6}', 'a7', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 16, '2026-12-25 06:54:05.581016+00', '{"card":"3D","to":"column","index":0}', '71', 'Foundations: H-A C-0 D-0 S-2
Freecells: - KS 2C 4D
: 7D TD TH KD 4C 4S 3D
: AD 7S QC JD TC
: 5C QD 3H 9S 9C 2H KC QH JS
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C 5H
: 2D
: KH QS JH TS
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 17, '2026-12-25 06:54:05.581016+00', '{"card":"2C","to":"column","index":0}', 'c1', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 18, '2026-12-25 06:54:05.581016+00', '{"card":"2D","to":"cell","index":0}', '7a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 19, '2026-12-25 06:54:05.581016+00', '{"card":"4H","to":"column","index":6}', '47', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 20, '2026-12-25 06:54:05.581016+00', '{"card":"5D","to":"cell","index":2}', '4c', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 21, '2026-12-25 06:54:05.581016+00', '{"card":"9H","to":"column","index":7}', '48', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 22, '2026-12-25 06:54:05.581016+00', '{"card":"2D","to":"column","index":3}', 'a4', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 23, '2026-12-25 06:54:05.581016+00', '{"card":"3C","to":"column","index":6}', '47', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 24, '2026-12-25 06:54:05.581016+00', '{"card":"9D","to":"column","index":1}', '42', 'Foundations: H-A C-2 D-0 S-2
Freecells: - KS 5D 4D
: 7D TD TH KD 4C 4S 3D
: AD 7S QC JD TC 9D
: 5C QD 3H 9S 9C 2H KC QH JS
: 3S
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C 5H
: 4H 3C 2D
: KH QS JH TS 9H
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 25, '2026-12-25 06:54:05.581016+00', '{"card":"3S","to":"foundation","index":3}', '4h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 26, '2026-12-25 06:54:05.581016+00', '{"card":"3D","to":"cell","index":0}', '1a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 27, '2026-12-25 06:54:05.581016+00', '{"card":"4S","to":"foundation","index":3}', '1h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 28, '2026-12-25 06:54:05.581016+00', '{"card":"3D","to":"column","index":0}', 'a1', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 29, '2026-12-25 06:54:05.581016+00', '{"card":"4C","to":"column","index":5}', '16', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 30, '2026-12-25 06:54:05.581016+00', '{"card":"QC","to":"column","index":0}', '21', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 31, '2026-12-25 06:54:05.581016+00', '{"card":"7S","to":"column","index":3}', '24', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 32, '2026-12-25 06:54:05.581016+00', '{"card":"3C","to":"foundation","index":0}', '7h', 'Foundations: H-A C-3 D-4 S-4
Freecells: - KS 5D -
: 7D TD TH KD QC JD TC 9D
:
: 5C QD 3H 9S 9C 2H KC QH JS
: 7S
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C 5H 4C
: 4H
: KH QS JH TS 9H
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 33, '2026-12-25 06:54:05.581016+00', '{"card":"5D","to":"foundation","index":1}', 'ch', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 34, '2026-12-25 06:54:05.581016+00', '{"card":"4H","to":"cell","index":0}', '7a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 35, '2026-12-25 06:54:05.581016+00', '{"card":"KD","to":"column","index":1}', '12v5', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 36, '2026-12-25 06:54:05.581016+00', '{"card":"TH","to":"column","index":4}', '15', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 37, '2026-12-25 06:54:05.581016+00', '{"card":"KC","to":"column","index":6}', '37v3', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 38, '2026-12-25 06:54:05.581016+00', '{"card":"4C","to":"foundation","index":0}', '6h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 39, '2026-12-25 06:54:05.581016+00', '{"card":"9C","to":"column","index":0}', '31', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 40, '2026-12-25 06:54:05.581016+00', '{"card":"9S","to":"column","index":4}', '35', 'Foundations: H-5 C-4 D-5 S-4
Freecells: - KS - -
: 7D TD 9C
: KD QC JD TC 9D
: 5C QD
: 7S
: 5S 6D 6S 8S 7C JC TH 9S
: 8C 8H 8D 7H 6H 6C
: KC QH JS
: KH QS JH TS 9H
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 41, '2026-12-25 06:54:05.581016+00', '{"card":"6C","to":"cell","index":0}', '6a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 42, '2026-12-25 06:54:05.581016+00', '{"card":"6H","to":"foundation","index":2}', '6h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 43, '2026-12-25 06:54:05.581016+00', '{"card":"6C","to":"column","index":5}', 'a6', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 44, '2026-12-25 06:54:05.581016+00', '{"card":"6C","to":"cell","index":0}', '6a', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 45, '2026-12-25 06:54:05.581016+00', '{"card":"7H","to":"foundation","index":2}', '6h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 46, '2026-12-25 06:54:05.581016+00', '{"card":"JC","to":"column","index":2}', '53', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 47, '2026-12-25 06:54:05.581016+00', '{"card":"8D","to":"column","index":0}', '61', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 48, '2026-12-25 06:54:05.581016+00', '{"card":"8H","to":"foundation","index":2}', '6h', 'Foundations: H-8 C-4 D-5 S-4
Freecells: 6C KS - -
: 7D TD 9C 8D
: KD QC JD TC 9D
: 5C QD JC TH 9S
: 7S
: 5S 6D 6S 8S 7C
: 8C
: KC QH JS
: KH QS JH TS 9H
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 49, '2026-12-25 06:54:05.581016+00', '{"card":"TD","to":"column","index":6}', '17', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 50, '2026-12-25 06:54:05.581016+00', '{"card":"6C","to":"column","index":0}', 'a1', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 51, '2026-12-25 06:54:05.581016+00', '{"card":"7C","to":"column","index":6}', '57', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 52, '2026-12-25 06:54:05.581016+00', '{"card":"8C","to":"column","index":7}', '68', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 53, '2026-12-25 06:54:05.581016+00', '{"card":"QD","to":"column","index":5}', '36v4', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 54, '2026-12-25 06:54:05.581016+00', '{"card":"7C","to":"foundation","index":0}', '7h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 55, '2026-12-25 06:54:05.581016+00', '{"card":"8S","to":"column","index":1}', '52', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 56, '2026-12-25 06:54:05.581016+00', '{"card":"6S","to":"column","index":0}', '51', 'Foundations: H-8 C-7 D-5 S-4
Freecells: - KS - -
: 7D 6S
: KD QC JD TC 9D 8S
:
: 7S
: 5S 6D
: QD JC TH 9S
: KC QH JS TD 9C 8D
: KH QS JH TS 9H 8C
'),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 57, '2026-12-25 06:54:05.581016+00', '{"card":"6D","to":"foundation","index":1}', '5h', ''),
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', 10, '2026-12-25 06:54:05.610926+00', '{"card":"5H","to":"column","index":5}', '26', ''),
	('b2391f87-ebf8-e4bc-de37-2325131839f2', 1, '2026-12-25 06:54:05.624868+00', '{"card":"4H","to":"cell","index":0}', '4a', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 1, '2026-12-25 06:54:05.631255+00', '{"card":"AS","to":"foundation","index":3}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 2, '2026-12-25 06:54:05.631255+00', '{"card":"3D","to":"column","index":4}', '75', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 3, '2026-12-25 06:54:05.631255+00', '{"card":"AD","to":"foundation","index":1}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 4, '2026-12-25 06:54:05.631255+00', '{"card":"4S","to":"column","index":6}', '57', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 5, '2026-12-25 06:54:05.631255+00', '{"card":"6S","to":"column","index":5}', '86', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 6, '2026-12-25 06:54:05.631255+00', '{"card":"4D","to":"cell","index":0}', '8a', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 7, '2026-12-25 06:54:05.631255+00', '{"card":"9D","to":"column","index":4}', '45', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 8, '2026-12-25 06:54:05.631255+00', '{"card":"4D","to":"column","index":3}', 'a4', 'Foundations: H-0 C-0 D-A S-A
Freecells: - - - -
: 2S 9H QH JH TH QD QS
: 2D 6D 9C TD 8S 8D 6C
: 5H TC 5C 9S 3H KH QC
: 8H 2H 7D 4C JD 5S 4D
: AC JC 8C 3C TS 9D
: 6H 3S 2C KC 4H 7H 6S
: JS 7S 5D 4S 3D
: 7C KS AH KD
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 9, '2026-12-25 06:54:05.631255+00', '{"card":"4D","to":"cell","index":0}', '4a', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 10, '2026-12-25 06:54:05.631255+00', '{"card":"5S","to":"cell","index":1}', '4b', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 11, '2026-12-25 06:54:05.631255+00', '{"card":"TS","to":"column","index":3}', '54', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 12, '2026-12-25 06:54:05.631255+00', '{"card":"3C","to":"cell","index":2}', '5c', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 13, '2026-12-25 06:54:05.631255+00', '{"card":"8C","to":"column","index":3}', '54', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 14, '2026-12-25 06:54:05.631255+00', '{"card":"7H","to":"column","index":3}', '64', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 15, '2026-12-25 06:54:05.631255+00', '{"card":"3C","to":"column","index":5}', 'c6', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 16, '2026-12-25 06:54:05.631255+00', '{"card":"QS","to":"column","index":7}', '18', 'Foundations: H-0 C-0 D-A S-A
Freecells: 4D 5S - -
: 2S 9H QH JH TH QD
: 2D 6D 9C TD 8S 8D 6C
: 5H TC 5C 9S 3H KH QC
: 8H 2H 7D 4C JD TS 9D 8C 7H 6S
: AC JC
: 6H 3S 2C KC 4H 3C
: JS 7S 5D 4S 3D
: 7C KS AH KD QS
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 17, '2026-12-25 06:54:05.631255+00', '{"card":"JC","to":"column","index":0}', '51', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 18, '2026-12-25 06:54:05.631255+00', '{"card":"AC","to":"foundation","index":0}', '5h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 19, '2026-12-25 06:54:05.631255+00', '{"card":"JD","to":"column","index":2}', '43', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 20, '2026-12-25 06:54:05.631255+00', '{"card":"KD","to":"column","index":4}', '85v2', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 21, '2026-12-25 06:54:05.631255+00', '{"card":"AH","to":"foundation","index":2}', '8h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 22, '2026-12-25 06:54:05.631255+00', '{"card":"QD","to":"column","index":7}', '18', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 23, '2026-12-25 06:54:05.631255+00', '{"card":"TH","to":"column","index":7}', '18', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 24, '2026-12-25 06:54:05.631255+00', '{"card":"JH","to":"column","index":4}', '15', 'Foundations: H-A C-A D-A S-A
Freecells: 4D 5S - -
: 2S 9H QH
: 2D 6D 9C TD 8S 8D 6C
: 5H TC 5C 9S 3H KH QC JD TS 9D 8C 7H 6S
: 8H 2H 7D 4C
: KD QS JH
: 6H 3S 2C KC 4H 3C
: JS 7S 5D 4S 3D
: 7C KS QD JC TH
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 25, '2026-12-25 06:54:05.631255+00', '{"card":"5D","to":"column","index":2}', '73', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 26, '2026-12-25 06:54:05.631255+00', '{"card":"4C","to":"cell","index":2}', '4c', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 27, '2026-12-25 06:54:05.631255+00', '{"card":"6C","to":"column","index":3}', '24', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 28, '2026-12-25 06:54:05.631255+00', '{"card":"7S","to":"column","index":1}', '72', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 29, '2026-12-25 06:54:05.631255+00', '{"card":"JS","to":"column","index":0}', '71', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 30, '2026-12-25 06:54:05.631255+00', '{"card":"4H","to":"column","index":6}', '67v2', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 31, '2026-12-25 06:54:05.631255+00', '{"card":"KC","to":"cell","index":3}', '6d', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 32, '2026-12-25 06:54:05.631255+00', '{"card":"2C","to":"foundation","index":0}', '6h', 'Foundations: H-A C-2 D-A S-A
Freecells: 4D 5S 4C KC
: 2S 9H QH JS
: 2D 6D 9C TD 8S 8D 7S
: 5H TC 5C 9S 3H KH QC JD TS 9D 8C 7H 6S 5D 4S 3D
: 8H 2H 7D 6C
: KD QS JH
: 6H 3S
: 4H 3C
: 7C KS QD JC TH
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 33, '2026-12-25 06:54:05.631255+00', '{"card":"3C","to":"foundation","index":0}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 34, '2026-12-25 06:54:05.631255+00', '{"card":"4C","to":"foundation","index":0}', 'ch', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 35, '2026-12-25 06:54:05.631255+00', '{"card":"3S","to":"column","index":6}', '67', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 36, '2026-12-25 06:54:05.631255+00', '{"card":"5S","to":"column","index":5}', 'b6', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 37, '2026-12-25 06:54:05.631255+00', '{"card":"4D","to":"column","index":5}', 'a6', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 38, '2026-12-25 06:54:05.631255+00', '{"card":"6H","to":"column","index":1}', '62', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 39, '2026-12-25 06:54:05.631255+00', '{"card":"QH","to":"column","index":5}', '16v2', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 40, '2026-12-25 06:54:05.631255+00', '{"card":"9H","to":"cell","index":0}', '1a', 'Foundations: H-A C-4 D-A S-A
Freecells: 9H - - KC
: 2S
: 2D 6D 9C TD 8S 8D 7S 6H 5S 4D
: 5H TC 5C 9S 3H KH QC JD TS 9D 8C 7H 6S 5D 4S 3D
: 8H 2H 7D 6C
: KD QS JH
: QH JS
: 4H 3S
: 7C KS QD JC TH
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 41, '2026-12-25 06:54:05.631255+00', '{"card":"2S","to":"foundation","index":3}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 42, '2026-12-25 06:54:05.631255+00', '{"card":"3S","to":"foundation","index":3}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 43, '2026-12-25 06:54:05.631255+00', '{"card":"KC","to":"column","index":0}', 'd1', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 44, '2026-12-25 06:54:05.631255+00', '{"card":"QH","to":"column","index":0}', '61', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 45, '2026-12-25 06:54:05.631255+00', '{"card":"4H","to":"cell","index":1}', '7b', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 46, '2026-12-25 06:54:05.631255+00', '{"card":"8D","to":"column","index":5}', '26v5', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 47, '2026-12-25 06:54:05.631255+00', '{"card":"7D","to":"column","index":1}', '42', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 48, '2026-12-25 06:54:05.631255+00', '{"card":"2H","to":"foundation","index":2}', '4h', 'Foundations: H-2 C-4 D-A S-3
Freecells: 9H 4H - -
: KC QH JS
: 2D 6D 9C TD 8S 7D 6C
: 5H TC 5C 9S 3H KH QC JD TS 9D 8C 7H 6S 5D 4S 3D
: 8H
: KD QS JH
: 8D 7S 6H 5S 4D
:
: 7C KS QD JC TH
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 49, '2026-12-25 06:54:05.631255+00', '{"card":"8S","to":"column","index":6}', '27v3', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 50, '2026-12-25 06:54:05.631255+00', '{"card":"TD","to":"column","index":0}', '21', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 51, '2026-12-25 06:54:05.631255+00', '{"card":"9C","to":"column","index":0}', '21', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 52, '2026-12-25 06:54:05.631255+00', '{"card":"8H","to":"column","index":0}', '41', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 53, '2026-12-25 06:54:05.631255+00', '{"card":"6D","to":"cell","index":2}', '2c', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 54, '2026-12-25 06:54:05.631255+00', '{"card":"2D","to":"foundation","index":1}', '2h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 55, '2026-12-25 06:54:05.631255+00', '{"card":"3D","to":"foundation","index":1}', '3h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 56, '2026-12-25 06:54:05.631255+00', '{"card":"4D","to":"foundation","index":1}', '6h', 'Foundations: H-2 C-4 D-4 S-3
Freecells: 9H 4H 6D -
: KC QH JS TD 9C 8H
:
: 5H TC 5C 9S 3H KH QC JD TS 9D 8C 7H 6S 5D 4S
:
: KD QS JH
: 8D 7S 6H 5S
: 8S 7D 6C
: 7C KS QD JC TH
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 57, '2026-12-25 06:54:05.631255+00', '{"card":"4S","to":"foundation","index":3}', '3h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 58, '2026-12-25 06:54:05.631255+00', '{"card":"5D","to":"foundation","index":1}', '3h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 59, '2026-12-25 06:54:05.631255+00', '{"card":"4H","to":"column","index":5}', 'b6', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 60, '2026-12-25 06:54:05.631255+00', '{"card":"KS","to":"column","index":1}', '82v4', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 61, '2026-12-25 06:54:05.631255+00', '{"card":"6D","to":"column","index":7}', 'c8', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 62, '2026-12-25 06:54:05.631255+00', '{"card":"7C","to":"column","index":0}', '81', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 63, '2026-12-25 06:54:05.631255+00', '{"card":"KH","to":"column","index":3}', '34v8', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 64, '2026-12-25 06:54:05.631255+00', '{"card":"3H","to":"foundation","index":2}', '3h', 'Foundations: H-3 C-4 D-5 S-4
Freecells: 9H - - -
: KC QH JS TD 9C 8H 7C 6D
: KS QD JC TH
: 5H TC 5C 9S
: KH QC JD TS 9D 8C 7H 6S
: KD QS JH
: 8D 7S 6H 5S 4H
: 8S 7D 6C
:
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 65, '2026-12-25 06:54:05.631255+00', '{"card":"4H","to":"foundation","index":2}', '6h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 66, '2026-12-25 06:54:05.631255+00', '{"card":"5S","to":"foundation","index":3}', '6h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 67, '2026-12-25 06:54:05.631255+00', '{"card":"6D","to":"foundation","index":1}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 68, '2026-12-25 06:54:05.631255+00', '{"card":"6S","to":"foundation","index":3}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 69, '2026-12-25 06:54:05.631255+00', '{"card":"9S","to":"column","index":1}', '32', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 70, '2026-12-25 06:54:05.631255+00', '{"card":"5C","to":"foundation","index":0}', '3h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 71, '2026-12-25 06:54:05.631255+00', '{"card":"6C","to":"foundation","index":0}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 72, '2026-12-25 06:54:05.631255+00', '{"card":"7D","to":"foundation","index":1}', '7h', 'Foundations: H-4 C-6 D-7 S-6
Freecells: 9H - - -
: KC QH JS TD 9C 8H 7C
: KS QD JC TH 9S
: 5H TC
: KH QC JD TS 9D 8C 7H
: KD QS JH
: 8D 7S 6H
: 8S
:
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 73, '2026-12-25 06:54:05.631255+00', '{"card":"9H","to":"column","index":2}', 'a3', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 74, '2026-12-25 06:54:05.631255+00', '{"card":"TC","to":"column","index":4}', '35', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 75, '2026-12-25 06:54:05.631255+00', '{"card":"5H","to":"foundation","index":2}', '3h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 76, '2026-12-25 06:54:05.631255+00', '{"card":"6H","to":"foundation","index":2}', '6h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 77, '2026-12-25 06:54:05.631255+00', '{"card":"7C","to":"foundation","index":0}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 78, '2026-12-25 06:54:05.631255+00', '{"card":"7H","to":"foundation","index":2}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 79, '2026-12-25 06:54:05.631255+00', '{"card":"7S","to":"foundation","index":3}', '6h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 80, '2026-12-25 06:54:05.631255+00', '{"card":"8C","to":"foundation","index":0}', '4h', 'Foundations: H-7 C-8 D-7 S-7
Freecells: - - - -
: KC QH JS TD 9C 8H
: KS QD JC TH 9S
:
: KH QC JD TS 9D
: KD QS JH TC 9H
: 8D
: 8S
:
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 81, '2026-12-25 06:54:05.631255+00', '{"card":"8D","to":"foundation","index":1}', '6h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 82, '2026-12-25 06:54:05.631255+00', '{"card":"8H","to":"foundation","index":2}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 83, '2026-12-25 06:54:05.631255+00', '{"card":"8S","to":"foundation","index":3}', '7h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 84, '2026-12-25 06:54:05.631255+00', '{"card":"9C","to":"foundation","index":0}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 85, '2026-12-25 06:54:05.631255+00', '{"card":"9D","to":"foundation","index":1}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 86, '2026-12-25 06:54:05.631255+00', '{"card":"9H","to":"foundation","index":2}', '5h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 87, '2026-12-25 06:54:05.631255+00', '{"card":"9S","to":"foundation","index":3}', '2h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 88, '2026-12-25 06:54:05.631255+00', '{"card":"TC","to":"foundation","index":0}', '5h', 'Foundations: H-9 C-T D-9 S-9
Freecells: - - - -
: KC QH JS TD
: KS QD JC TH
:
: KH QC JD TS
: KD QS JH
:
:
:
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 89, '2026-12-25 06:54:05.631255+00', '{"card":"TD","to":"foundation","index":1}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 90, '2026-12-25 06:54:05.631255+00', '{"card":"TH","to":"foundation","index":2}', '2h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 91, '2026-12-25 06:54:05.631255+00', '{"card":"TS","to":"foundation","index":3}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 92, '2026-12-25 06:54:05.631255+00', '{"card":"JC","to":"foundation","index":0}', '2h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 93, '2026-12-25 06:54:05.631255+00', '{"card":"JD","to":"foundation","index":1}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 94, '2026-12-25 06:54:05.631255+00', '{"card":"JH","to":"foundation","index":2}', '5h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 95, '2026-12-25 06:54:05.631255+00', '{"card":"JS","to":"foundation","index":3}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 96, '2026-12-25 06:54:05.631255+00', '{"card":"QC","to":"foundation","index":0}', '4h', 'Foundations: H-J C-Q D-J S-J
Freecells: - - - -
: KC QH
: KS QD
:
: KH
: KD QS
:
:
:
'),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 97, '2026-12-25 06:54:05.631255+00', '{"card":"QD","to":"foundation","index":1}', '2h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 98, '2026-12-25 06:54:05.631255+00', '{"card":"QH","to":"foundation","index":2}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 99, '2026-12-25 06:54:05.631255+00', '{"card":"QS","to":"foundation","index":3}', '5h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 100, '2026-12-25 06:54:05.631255+00', '{"card":"KC","to":"foundation","index":0}', '1h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 101, '2026-12-25 06:54:05.631255+00', '{"card":"KD","to":"foundation","index":1}', '5h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 102, '2026-12-25 06:54:05.631255+00', '{"card":"KH","to":"foundation","index":2}', '4h', ''),
	('03ee1c89-99b6-a80e-0a99-a315bfc1a273', 103, '2026-12-25 06:54:05.631255+00', '{"card":"KS","to":"foundation","index":3}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 1, '2026-12-25 06:54:05.643617+00', '{"card":"AH","to":"foundation","index":2}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 2, '2026-12-25 06:54:05.643617+00', '{"card":"5D","to":"cell","index":0}', '8a', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 3, '2026-12-25 06:54:05.643617+00', '{"card":"AS","to":"foundation","index":3}', '8h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 4, '2026-12-25 06:54:05.643617+00', '{"card":"3C","to":"cell","index":1}', '6b', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 5, '2026-12-25 06:54:05.643617+00', '{"card":"7H","to":"column","index":6}', '27', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 6, '2026-12-25 06:54:05.643617+00', '{"card":"TS","to":"column","index":5}', '26', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 7, '2026-12-25 06:54:05.643617+00', '{"card":"3C","to":"column","index":1}', 'b2', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 8, '2026-12-25 06:54:05.643617+00', '{"card":"4H","to":"column","index":7}', '28', 'Foundations: H-A C-0 D-0 S-A
Freecells: 5D - - -
: KH 2H JH 6C 2D 6D 8C
: 4S JC 5C AC
: 3D 8D 3H 3S KS KC 7D
: TD 9D 6H AD 9H QD QS
: KD QH 7C 7S 9C QC
: 9S 2S JS JD TS
: 5H 2C 8H 6S TC 8S 7H
: 4D 4C TH 5S 4H 3C
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 9, '2026-12-25 06:54:05.643617+00', '{"card":"AC","to":"foundation","index":0}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 10, '2026-12-25 06:54:05.643617+00', '{"card":"JD","to":"column","index":4}', '65', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 11, '2026-12-25 06:54:05.643617+00', '{"card":"QS","to":"cell","index":1}', '4b', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 12, '2026-12-25 06:54:05.643617+00', '{"card":"JS","to":"column","index":3}', '64', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 13, '2026-12-25 06:54:05.643617+00', '{"card":"2S","to":"foundation","index":3}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 14, '2026-12-25 06:54:05.643617+00', '{"card":"7D","to":"column","index":0}', '31', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 15, '2026-12-25 06:54:05.643617+00', '{"card":"QD","to":"column","index":2}', '43', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 16, '2026-12-25 06:54:05.643617+00', '{"card":"9H","to":"column","index":4}', '45', 'Foundations: H-A C-A D-0 S-2
Freecells: 5D QS - -
: KH 2H JH 6C 2D 6D 8C 7D
: 4S JC 5C
: 3D 8D 3H 3S KS KC QD JS
: TD 9D 6H AD
: KD QH 7C 7S 9C QC JD TS 9H
: 9S
: 5H 2C 8H 6S TC 8S 7H
: 4D 4C TH 5S 4H 3C
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 17, '2026-12-25 06:54:05.643617+00', '{"card":"AD","to":"foundation","index":1}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 18, '2026-12-25 06:54:05.643617+00', '{"card":"8C","to":"column","index":4}', '15', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 19, '2026-12-25 06:54:05.643617+00', '{"card":"6D","to":"cell","index":2}', '1c', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 20, '2026-12-25 06:54:05.643617+00', '{"card":"2D","to":"foundation","index":1}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 21, '2026-12-25 06:54:05.643617+00', '{"card":"5D","to":"column","index":0}', 'a1', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 22, '2026-12-25 06:54:05.643617+00', '{"card":"6C","to":"column","index":4}', '15', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 23, '2026-12-25 06:54:05.643617+00', '{"card":"JH","to":"cell","index":0}', '1a', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 24, '2026-12-25 06:54:05.643617+00', '{"card":"2H","to":"foundation","index":2}', '1h', 'Foundations: H-2 C-A D-2 S-2
Freecells: JH QS 6D -
: KH
: 4S JC 5C
: 3D 8D 3H 3S KS KC QD JS
: TD 9D 6H
: KD QH 7C 7S 9C QC JD TS 9H 8C 7D 6C 5D
: 9S
: 5H 2C 8H 6S TC 8S 7H
: 4D 4C TH 5S 4H 3C
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 25, '2026-12-25 06:54:05.643617+00', '{"card":"QS","to":"column","index":0}', 'b1', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 26, '2026-12-25 06:54:05.643617+00', '{"card":"JH","to":"column","index":0}', 'a1', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 27, '2026-12-25 06:54:05.643617+00', '{"card":"5S","to":"column","index":3}', '84', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 28, '2026-12-25 06:54:05.643617+00', '{"card":"9S","to":"column","index":7}', '68', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 29, '2026-12-25 06:54:05.643617+00', '{"card":"KC","to":"column","index":5}', '36v3', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 30, '2026-12-25 06:54:05.643617+00', '{"card":"KS","to":"cell","index":0}', '3a', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 31, '2026-12-25 06:54:05.643617+00', '{"card":"3S","to":"foundation","index":3}', '3h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 32, '2026-12-25 06:54:05.643617+00', '{"card":"3H","to":"foundation","index":2}', '3h', 'Foundations: H-3 C-A D-2 S-3
Freecells: KS - 6D -
: KH QS JH
: 4S JC 5C
: 3D 8D
: TD 9D 6H 5S 4H 3C
: KD QH 7C 7S 9C QC JD TS 9H 8C 7D 6C 5D
: KC QD JS
: 5H 2C 8H 6S TC 8S 7H
: 4D 4C TH 9S
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 33, '2026-12-25 06:54:05.643617+00', '{"card":"8D","to":"column","index":7}', '38', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 34, '2026-12-25 06:54:05.643617+00', '{"card":"3D","to":"foundation","index":1}', '3h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 35, '2026-12-25 06:54:05.643617+00', '{"card":"TH","to":"column","index":5}', '86', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 36, '2026-12-25 06:54:05.643617+00', '{"card":"4C","to":"column","index":4}', '85', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 37, '2026-12-25 06:54:05.643617+00', '{"card":"4D","to":"foundation","index":1}', '8h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 38, '2026-12-25 06:54:05.643617+00', '{"card":"8S","to":"column","index":2}', '73v2', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 39, '2026-12-25 06:54:05.643617+00', '{"card":"TC","to":"column","index":0}', '71', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 40, '2026-12-25 06:54:05.643617+00', '{"card":"6S","to":"column","index":2}', '73', 'Foundations: H-3 C-A D-4 S-3
Freecells: KS - 6D -
: KH QS JH TC
: 4S JC 5C
: 8S 7H 6S
: TD 9D 6H 5S 4H 3C
: KD QH 7C 7S 9C QC JD TS 9H 8C 7D 6C 5D 4C
: KC QD JS TH 9S 8D
: 5H 2C 8H
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 41, '2026-12-25 06:54:05.643617+00', '{"card":"8H","to":"cell","index":1}', '7b', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 42, '2026-12-25 06:54:05.643617+00', '{"card":"2C","to":"foundation","index":0}', '7h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 43, '2026-12-25 06:54:05.643617+00', '{"card":"3C","to":"foundation","index":0}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 44, '2026-12-25 06:54:05.643617+00', '{"card":"4C","to":"foundation","index":0}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 45, '2026-12-25 06:54:05.643617+00', '{"card":"4H","to":"foundation","index":2}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 46, '2026-12-25 06:54:05.643617+00', '{"card":"5C","to":"foundation","index":0}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 47, '2026-12-25 06:54:05.643617+00', '{"card":"5D","to":"foundation","index":1}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 48, '2026-12-25 06:54:05.643617+00', '{"card":"5H","to":"foundation","index":2}', '7h', 'Foundations: H-5 C-5 D-5 S-3
Freecells: KS 8H 6D -
: KH QS JH TC
: 4S JC
: 8S 7H 6S
: TD 9D 6H 5S
: KD QH 7C 7S 9C QC JD TS 9H 8C 7D 6C
: KC QD JS TH 9S 8D
:
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 49, '2026-12-25 06:54:05.643617+00', '{"card":"6C","to":"foundation","index":0}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 50, '2026-12-25 06:54:05.643617+00', '{"card":"JC","to":"column","index":6}', '27', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 51, '2026-12-25 06:54:05.643617+00', '{"card":"4S","to":"foundation","index":3}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 52, '2026-12-25 06:54:05.643617+00', '{"card":"5S","to":"foundation","index":3}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 53, '2026-12-25 06:54:05.643617+00', '{"card":"6D","to":"foundation","index":1}', 'ch', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 54, '2026-12-25 06:54:05.643617+00', '{"card":"6H","to":"foundation","index":2}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 55, '2026-12-25 06:54:05.643617+00', '{"card":"6S","to":"foundation","index":3}', '3h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 56, '2026-12-25 06:54:05.643617+00', '{"card":"7D","to":"foundation","index":1}', '5h', 'Foundations: H-6 C-6 D-7 S-6
Freecells: KS 8H - -
: KH QS JH TC
:
: 8S 7H
: TD 9D
: KD QH 7C 7S 9C QC JD TS 9H 8C
: KC QD JS TH 9S 8D
: JC
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 57, '2026-12-25 06:54:05.643617+00', '{"card":"7H","to":"foundation","index":2}', '3h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 58, '2026-12-25 06:54:05.643617+00', '{"card":"8D","to":"foundation","index":1}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 59, '2026-12-25 06:54:05.643617+00', '{"card":"8H","to":"foundation","index":2}', 'bh', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 60, '2026-12-25 06:54:05.643617+00', '{"card":"QC","to":"column","index":1}', '52v5', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 61, '2026-12-25 06:54:05.643617+00', '{"card":"9D","to":"column","index":0}', '41', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 62, '2026-12-25 06:54:05.643617+00', '{"card":"9C","to":"column","index":3}', '54', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 63, '2026-12-25 06:54:05.643617+00', '{"card":"7S","to":"foundation","index":3}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 64, '2026-12-25 06:54:05.643617+00', '{"card":"7C","to":"foundation","index":0}', '5h', 'Foundations: H-8 C-7 D-8 S-7
Freecells: KS - - -
: KH QS JH TC 9D
: QC JD TS 9H 8C
: 8S
: TD 9C
: KD QH
: KC QD JS TH 9S
: JC
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 65, '2026-12-25 06:54:05.643617+00', '{"card":"8C","to":"foundation","index":0}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 66, '2026-12-25 06:54:05.643617+00', '{"card":"8S","to":"foundation","index":3}', '3h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 67, '2026-12-25 06:54:05.643617+00', '{"card":"9C","to":"foundation","index":0}', '4h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 68, '2026-12-25 06:54:05.643617+00', '{"card":"9D","to":"foundation","index":1}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 69, '2026-12-25 06:54:05.643617+00', '{"card":"9H","to":"foundation","index":2}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 70, '2026-12-25 06:54:05.643617+00', '{"card":"9S","to":"foundation","index":3}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 71, '2026-12-25 06:54:05.643617+00', '{"card":"TC","to":"foundation","index":0}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 72, '2026-12-25 06:54:05.643617+00', '{"card":"TD","to":"foundation","index":1}', '4h', 'Foundations: H-9 C-T D-T S-9
Freecells: KS - - -
: KH QS JH
: QC JD TS
:
:
: KD QH
: KC QD JS TH
: JC
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 73, '2026-12-25 06:54:05.643617+00', '{"card":"TH","to":"foundation","index":2}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 74, '2026-12-25 06:54:05.643617+00', '{"card":"TS","to":"foundation","index":3}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 75, '2026-12-25 06:54:05.643617+00', '{"card":"JC","to":"foundation","index":0}', '7h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 76, '2026-12-25 06:54:05.643617+00', '{"card":"JD","to":"foundation","index":1}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 77, '2026-12-25 06:54:05.643617+00', '{"card":"JH","to":"foundation","index":2}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 78, '2026-12-25 06:54:05.643617+00', '{"card":"JS","to":"foundation","index":3}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 79, '2026-12-25 06:54:05.643617+00', '{"card":"QC","to":"foundation","index":0}', '2h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 80, '2026-12-25 06:54:05.643617+00', '{"card":"QD","to":"foundation","index":1}', '6h', 'Foundations: H-J C-Q D-Q S-J
Freecells: KS - - -
: KH QS
:
:
:
: KD QH
: KC
:
:
'),
	('c53674f2-3f23-589b-bac1-2055784dd330', 81, '2026-12-25 06:54:05.643617+00', '{"card":"QH","to":"foundation","index":2}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 82, '2026-12-25 06:54:05.643617+00', '{"card":"QS","to":"foundation","index":3}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 83, '2026-12-25 06:54:05.643617+00', '{"card":"KC","to":"foundation","index":0}', '6h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 84, '2026-12-25 06:54:05.643617+00', '{"card":"KD","to":"foundation","index":1}', '5h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 85, '2026-12-25 06:54:05.643617+00', '{"card":"KH","to":"foundation","index":2}', '1h', ''),
	('c53674f2-3f23-589b-bac1-2055784dd330', 86, '2026-12-25 06:54:05.643617+00', '{"card":"KS","to":"foundation","index":3}', 'ah', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 1, '2026-12-25 06:54:05.657167+00', '{"row":0,"col":1}', 'r1c2', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 2, '2026-12-25 06:54:05.657167+00', '{"row":1,"col":0}', 'r2c1', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 3, '2026-12-25 06:54:05.657167+00', '{"row":1,"col":3}', 'r2c4', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 4, '2026-12-25 06:54:05.657167+00', '{"row":2,"col":1}', 'r3c2', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 5, '2026-12-25 06:54:05.657167+00', '{"row":3,"col":1}', 'r4c2', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 6, '2026-12-25 06:54:05.657167+00', '{"row":3,"col":2}', 'r4c3', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 7, '2026-12-25 06:54:05.657167+00', '{"row":3,"col":3}', 'r4c4', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 8, '2026-12-25 06:54:05.657167+00', '{"row":3,"col":4}', 'r4c5', '00000
00000
00000
11110
01101
'),
	('01793ba4-c965-4382-174b-5ba452afa05b', 9, '2026-12-25 06:54:05.657167+00', '{"row":4,"col":0}', 'r5c1', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 11, '2026-12-25 06:54:05.657167+00', '{"row":4,"col":2}', 'r5c3', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 12, '2026-12-25 06:54:05.657167+00', '{"row":4,"col":3}', 'r5c4', ''),
	('01793ba4-c965-4382-174b-5ba452afa05b', 10, '2026-12-25 06:54:05.661334+00', '{"row":4,"col":1}', 'r5c2', ''),
	('f319dbba-447a-ea73-71e9-ade5dd9b264b', 1, '2026-12-25 06:54:05.665562+00', '{"row":0,"col":1}', 'r1c2', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 1, '2026-12-25 06:54:05.67069+00', '{"row":0,"col":4}', 'r1c5', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 2, '2026-12-25 06:54:05.67069+00', '{"row":1,"col":5}', 'r2c6', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 3, '2026-12-25 06:54:05.67069+00', '{"row":2,"col":4}', 'r3c5', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 4, '2026-12-25 06:54:05.67069+00', '{"row":2,"col":5}', 'r3c6', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 5, '2026-12-25 06:54:05.67069+00', '{"row":3,"col":1}', 'r4c2', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 6, '2026-12-25 06:54:05.67069+00', '{"row":3,"col":2}', 'r4c3', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 7, '2026-12-25 06:54:05.67069+00', '{"row":3,"col":5}', 'r4c6', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 8, '2026-12-25 06:54:05.67069+00', '{"row":4,"col":1}', 'r5c2', '000000
000000
000000
000010
100111
110010
'),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 9, '2026-12-25 06:54:05.67069+00', '{"row":4,"col":4}', 'r5c5', ''),
	('fee4334b-8f41-c51e-4f25-455a124cc747', 10, '2026-12-25 06:54:05.67069+00', '{"row":5,"col":0}', 'r6c1', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 1, '2026-12-25 06:54:05.674786+00', '{"row":0,"col":0}', 'r1c1', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 2, '2026-12-25 06:54:05.674786+00', '{"row":0,"col":1}', 'r1c2', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 3, '2026-12-25 06:54:05.674786+00', '{"row":1,"col":4}', 'r2c5', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 4, '2026-12-25 06:54:05.674786+00', '{"row":2,"col":0}', 'r3c1', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 5, '2026-12-25 06:54:05.674786+00', '{"row":2,"col":2}', 'r3c3', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 6, '2026-12-25 06:54:05.674786+00', '{"row":3,"col":0}', 'r4c1', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 7, '2026-12-25 06:54:05.674786+00', '{"row":3,"col":1}', 'r4c2', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 8, '2026-12-25 06:54:05.674786+00', '{"row":3,"col":2}', 'r4c3', '00000
00000
00010
10100
11110
'),
	('b06a4228-4149-eb58-9441-b9b206a90093', 9, '2026-12-25 06:54:05.674786+00', '{"row":3,"col":3}', 'r4c4', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 10, '2026-12-25 06:54:05.674786+00', '{"row":4,"col":0}', 'r5c1', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 11, '2026-12-25 06:54:05.674786+00', '{"row":4,"col":3}', 'r5c4', ''),
	('b06a4228-4149-eb58-9441-b9b206a90093', 12, '2026-12-25 06:54:05.674786+00', '{"row":4,"col":4}', 'r5c5', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 1, '2026-12-25 06:54:05.67886+00', '{"square":2}', '3', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 2, '2026-12-25 06:54:05.67886+00', '{"square":4}', '5', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 3, '2026-12-25 06:54:05.67886+00', '{"square":5}', '6', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 4, '2026-12-25 06:54:05.67886+00', '{"square":3}', '4', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 5, '2026-12-25 06:54:05.67886+00', '{"square":1}', '2', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 6, '2026-12-25 06:54:05.67886+00', '{"square":0}', '1', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 7, '2026-12-25 06:54:05.67886+00', '{"square":2}', '3', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 8, '2026-12-25 06:54:05.67886+00', '{"square":4}', '5', 'BPBP_PB'),
	('393206d2-2893-6e48-9742-a6845dcfd744', 9, '2026-12-25 06:54:05.67886+00', '{"square":6}', '7', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 11, '2026-12-25 06:54:05.67886+00', '{"square":3}', '4', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 12, '2026-12-25 06:54:05.67886+00', '{"square":1}', '2', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 13, '2026-12-25 06:54:05.67886+00', '{"square":2}', '3', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 14, '2026-12-25 06:54:05.67886+00', '{"square":4}', '5', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 15, '2026-12-25 06:54:05.67886+00', '{"square":3}', '4', ''),
	('393206d2-2893-6e48-9742-a6845dcfd744', 10, '2026-12-25 06:54:05.684334+00', '{"square":5}', '6', ''),
	('105a7a83-f9cc-c284-75d7-dfe364769085', 1, '2026-12-25 06:54:05.688629+00', '{"square":2}', '3', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 1, '2026-12-25 06:54:05.692466+00', '{"square":1}', '2', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 2, '2026-12-25 06:54:05.692466+00', '{"square":3}', '4', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 3, '2026-12-25 06:54:05.692466+00', '{"square":4}', '5', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 4, '2026-12-25 06:54:05.692466+00', '{"square":2}', '3', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 5, '2026-12-25 06:54:05.692466+00', '{"square":0}', '1', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 6, '2026-12-25 06:54:05.692466+00', '{"square":1}', '2', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 7, '2026-12-25 06:54:05.692466+00', '{"square":3}', '4', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 8, '2026-12-25 06:54:05.692466+00', '{"square":5}', '6', 'BBPBP_BBBBB'),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 9, '2026-12-25 06:54:05.692466+00', '{"square":6}', '7', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 10, '2026-12-25 06:54:05.692466+00', '{"square":4}', '5', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 11, '2026-12-25 06:54:05.692466+00', '{"square":2}', '3', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 12, '2026-12-25 06:54:05.692466+00', '{"square":3}', '4', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 13, '2026-12-25 06:54:05.692466+00', '{"square":5}', '6', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 14, '2026-12-25 06:54:05.692466+00', '{"square":7}', '8', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 15, '2026-12-25 06:54:05.692466+00', '{"square":8}', '9', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 16, '2026-12-25 06:54:05.692466+00', '{"square":6}', '7', 'BBBBPB_BPBB'),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 17, '2026-12-25 06:54:05.692466+00', '{"square":4}', '5', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 18, '2026-12-25 06:54:05.692466+00', '{"square":5}', '6', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 19, '2026-12-25 06:54:05.692466+00', '{"square":7}', '8', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 20, '2026-12-25 06:54:05.692466+00', '{"square":9}', '10', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 21, '2026-12-25 06:54:05.692466+00', '{"square":10}', '11', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 22, '2026-12-25 06:54:05.692466+00', '{"square":8}', '9', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 23, '2026-12-25 06:54:05.692466+00', '{"square":6}', '7', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 24, '2026-12-25 06:54:05.692466+00', '{"square":7}', '8', 'BBBBBBB_PBP'),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 25, '2026-12-25 06:54:05.692466+00', '{"square":9}', '10', ''),
	('aa6c8ce3-e86f-213e-0554-48cb6ea34377', 26, '2026-12-25 06:54:05.692466+00', '{"square":8}', '9', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 1, '2026-12-25 06:54:05.695808+00', '{"square":4}', '5', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 2, '2026-12-25 06:54:05.695808+00', '{"square":6}', '7', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 3, '2026-12-25 06:54:05.695808+00', '{"square":7}', '8', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 4, '2026-12-25 06:54:05.695808+00', '{"square":5}', '6', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 5, '2026-12-25 06:54:05.695808+00', '{"square":3}', '4', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 6, '2026-12-25 06:54:05.695808+00', '{"square":2}', '3', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 7, '2026-12-25 06:54:05.695808+00', '{"square":4}', '5', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 8, '2026-12-25 06:54:05.695808+00', '{"square":6}', '7', 'PPBPBP_PBBB'),
	('c73a6630-c99d-cb39-5001-566d044d2723', 9, '2026-12-25 06:54:05.695808+00', '{"square":8}', '9', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 10, '2026-12-25 06:54:05.695808+00', '{"square":9}', '10', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 11, '2026-12-25 06:54:05.695808+00', '{"square":7}', '8', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 12, '2026-12-25 06:54:05.695808+00', '{"square":5}', '6', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 13, '2026-12-25 06:54:05.695808+00', '{"square":3}', '4', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 14, '2026-12-25 06:54:05.695808+00', '{"square":1}', '2', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 15, '2026-12-25 06:54:05.695808+00', '{"square":0}', '1', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 16, '2026-12-25 06:54:05.695808+00', '{"square":2}', '3', 'BP_PBPBPBPB'),
	('c73a6630-c99d-cb39-5001-566d044d2723', 17, '2026-12-25 06:54:05.695808+00', '{"square":4}', '5', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 18, '2026-12-25 06:54:05.695808+00', '{"square":6}', '7', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 19, '2026-12-25 06:54:05.695808+00', '{"square":8}', '9', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 20, '2026-12-25 06:54:05.695808+00', '{"square":10}', '11', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 21, '2026-12-25 06:54:05.695808+00', '{"square":9}', '10', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 22, '2026-12-25 06:54:05.695808+00', '{"square":7}', '8', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 23, '2026-12-25 06:54:05.695808+00', '{"square":5}', '6', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 24, '2026-12-25 06:54:05.695808+00', '{"square":3}', '4', 'BPB_BPBPBPP'),
	('c73a6630-c99d-cb39-5001-566d044d2723', 25, '2026-12-25 06:54:05.695808+00', '{"square":1}', '2', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 26, '2026-12-25 06:54:05.695808+00', '{"square":2}', '3', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 27, '2026-12-25 06:54:05.695808+00', '{"square":4}', '5', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 28, '2026-12-25 06:54:05.695808+00', '{"square":6}', '7', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 29, '2026-12-25 06:54:05.695808+00', '{"square":8}', '9', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 30, '2026-12-25 06:54:05.695808+00', '{"square":7}', '8', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 31, '2026-12-25 06:54:05.695808+00', '{"square":5}', '6', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 32, '2026-12-25 06:54:05.695808+00', '{"square":3}', '4', 'BBB_BPBPPPP'),
	('c73a6630-c99d-cb39-5001-566d044d2723', 33, '2026-12-25 06:54:05.695808+00', '{"square":4}', '5', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 34, '2026-12-25 06:54:05.695808+00', '{"square":6}', '7', ''),
	('c73a6630-c99d-cb39-5001-566d044d2723', 35, '2026-12-25 06:54:05.695808+00', '{"square":5}', '6', ''),
	('b965dd1e-e222-0266-60a1-c1d97c33756d', 1, '2026-12-25 06:54:05.697742+00', '{"square":2}', '3', ''),
	('b965dd1e-e222-0266-60a1-c1d97c33756d', 2, '2026-12-25 06:54:05.697742+00', '{"square":1}', '2', ''),
	('b965dd1e-e222-0266-60a1-c1d97c33756d', 3, '2026-12-25 06:54:05.697742+00', '{"square":0}', '1', ''),
	('ba47a8c7-b6df-e26d-b16c-baf2462ccbd0', 1, '2026-12-25 06:54:05.699647+00', '{"row":0,"col":0}', 'r1c1', ''),
	('1c764020-64c2-20e6-1975-8631872051f7', 1, '2026-12-25 06:54:05.70219+00', '{"card":"6S","to":"cell","index":0}', '1a', ''),
	('1c764020-64c2-20e6-1975-8631872051f7', 2, '2026-12-25 06:54:05.70297+00', '{"card":"6D","to":"cell","index":1}', '1b', ''),
	('1c764020-64c2-20e6-1975-8631872051f7', 3, '2026-12-25 06:54:05.703687+00', '{"card":"3S","to":"cell","index":2}', '1c', ''),
	('1c764020-64c2-20e6-1975-8631872051f7', 4, '2026-12-25 06:54:05.704378+00', '{"card":"4C","to":"cell","index":3}', '1d', ''),
	('1c764020-64c2-20e6-1975-8631872051f7', 5, '2026-12-25 06:54:05.705092+00', '{"card":"2S","to":"column","index":5}', '16', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 28, '2026-12-25 06:54:05.834167+00', '{"card":"5D","to":"foundation","index":1}', '3h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 29, '2026-12-25 06:54:05.834167+00', '{"card":"9S","to":"cell","index":2}', '4c', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 30, '2026-12-25 06:54:05.834167+00', '{"card":"QH","to":"foundation","index":2}', '4h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 31, '2026-12-25 06:54:05.834167+00', '{"card":"6D","to":"foundation","index":1}', '4h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 32, '2026-12-25 06:54:05.834167+00', '{"card":"7D","to":"foundation","index":1}', '8h', 'Foundations: H-Q C-A D-7 S-A
Freecells: TC 8C 9S -
: QD JS 8S 7S 6S 5S 4S
: QC
: KC QS
: 3C
: 4C
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS
:
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 33, '2026-12-25 06:54:05.834167+00', '{"card":"8D","to":"foundation","index":1}', '6h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 34, '2026-12-25 06:54:05.834167+00', '{"card":"2S","to":"foundation","index":3}', '6h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 35, '2026-12-25 06:54:05.834167+00', '{"card":"9D","to":"foundation","index":1}', '6h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 36, '2026-12-25 06:54:05.834167+00', '{"card":"KH","to":"foundation","index":2}', '7h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 37, '2026-12-25 06:54:05.834167+00', '{"card":"3S","to":"foundation","index":3}', '7h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 38, '2026-12-25 06:54:05.834167+00', '{"card":"4S","to":"foundation","index":3}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 39, '2026-12-25 06:54:05.834167+00', '{"card":"5S","to":"foundation","index":3}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 40, '2026-12-25 06:54:05.834167+00', '{"card":"6S","to":"foundation","index":3}', '1h', 'Foundations: H-K C-A D-9 S-6
Freecells: TC 8C 9S -
: QD JS 8S 7S
: QC
: KC QS
: 3C
: 4C
: 2C 9C
: KD TD KS
: 5C JC 7C TS
:
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 41, '2026-12-25 06:54:05.834167+00', '{"card":"7S","to":"foundation","index":3}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 42, '2026-12-25 06:54:05.834167+00', '{"card":"8S","to":"foundation","index":3}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 43, '2026-12-25 06:54:05.834167+00', '{"card":"9S","to":"foundation","index":3}', 'ch', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 44, '2026-12-25 06:54:05.834167+00', '{"card":"TS","to":"foundation","index":3}', '8h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 45, '2026-12-25 06:54:05.834167+00', '{"card":"JS","to":"foundation","index":3}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 46, '2026-12-25 06:54:05.834167+00', '{"card":"QS","to":"foundation","index":3}', '3h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 47, '2026-12-25 06:54:05.834167+00', '{"card":"KS","to":"foundation","index":3}', '7h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 48, '2026-12-25 06:54:05.834167+00', '{"card":"TD","to":"foundation","index":1}', '7h', 'Foundations: H-K C-A D-T S-K
Freecells: TC 8C - -
: QD
: QC
: KC
: 3C
: 4C
: 2C 9C
: KD
: 5C JC 7C
:
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 49, '2026-12-25 06:54:05.834167+00', '{"card":"8C","to":"column","index":5}', 'b6', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 50, '2026-12-25 06:54:05.834167+00', '{"card":"7C","to":"column","index":5}', '86', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 51, '2026-12-25 06:54:05.834167+00', '{"card":"TC","to":"column","index":7}', 'a8', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 52, '2026-12-25 06:54:05.834167+00', '{"card":"9C","to":"column","index":7}', '68', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 53, '2026-12-25 06:54:05.834167+00', '{"card":"2C","to":"foundation","index":0}', '6h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 54, '2026-12-25 06:54:05.834167+00', '{"card":"3C","to":"foundation","index":0}', '4h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 55, '2026-12-25 06:54:05.834167+00', '{"card":"4C","to":"foundation","index":0}', '5h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 56, '2026-12-25 06:54:05.834167+00', '{"card":"JC","to":"column","index":1}', '82', 'Foundations: H-K C-4 D-T S-K
Freecells: - - - -
: QD
: QC JC TC 9C 8C 7C
: KC
:
:
:
: KD
: 5C
:
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 57, '2026-12-25 06:54:05.834167+00', '{"card":"5C","to":"foundation","index":0}', '8h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 58, '2026-12-25 06:54:05.834167+00', '{"card":"6C","to":"foundation","index":0}', '10h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 59, '2026-12-25 06:54:05.834167+00', '{"card":"7C","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 60, '2026-12-25 06:54:05.834167+00', '{"card":"8C","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 61, '2026-12-25 06:54:05.834167+00', '{"card":"9C","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 62, '2026-12-25 06:54:05.834167+00', '{"card":"TC","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 63, '2026-12-25 06:54:05.834167+00', '{"card":"JC","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 64, '2026-12-25 06:54:05.834167+00', '{"card":"JD","to":"foundation","index":1}', '10h', 'Foundations: H-K C-J D-J S-K
Freecells: - - - -
: QD
: QC
: KC
:
:
:
: KD
:
:
:
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 65, '2026-12-25 06:54:05.834167+00', '{"card":"QC","to":"foundation","index":0}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 66, '2026-12-25 06:54:05.834167+00', '{"card":"QD","to":"foundation","index":1}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 67, '2026-12-25 06:54:05.834167+00', '{"card":"KC","to":"foundation","index":0}', '3h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 68, '2026-12-25 06:54:05.834167+00', '{"card":"KD","to":"foundation","index":1}', '7h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 2, '2026-12-25 06:54:05.844173+00', '{"card":"AS","to":"foundation","index":3}', '9h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 3, '2026-12-25 06:54:05.844173+00', '{"card":"7H","to":"column","index":1}', '32', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 4, '2026-12-25 06:54:05.844173+00', '{"card":"AH","to":"foundation","index":2}', '3h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 5, '2026-12-25 06:54:05.844173+00', '{"card":"5S","to":"cell","index":0}', '10a', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 6, '2026-12-25 06:54:05.844173+00', '{"card":"2H","to":"foundation","index":2}', '10h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 7, '2026-12-25 06:54:05.844173+00', '{"card":"3H","to":"foundation","index":2}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 8, '2026-12-25 06:54:05.844173+00', '{"card":"AC","to":"foundation","index":0}', '1h', 'Foundations: H-3 C-A D-A S-A
Freecells: 5S TH JH -
: QD JS 8S
: QC 6H 4S 8H 7H
: KC QS 5D
: 3C 6D QH 9S 3D
: 4C 2D 7S TC 5H
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 9H
: JD 6C 4H
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 9, '2026-12-25 06:54:05.844173+00', '{"card":"4H","to":"foundation","index":2}', '10h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 1, '2026-12-25 06:54:05.854823+00', '{"card":"3H","to":"cell","index":0}', '1a', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 1, '2026-12-25 06:54:05.813586+00', '{"card":"QS","to":"cell","index":0}', '1a', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 2, '2026-12-25 06:54:05.814479+00', '{"card":"9S","to":"cell","index":1}', '1b', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 3, '2026-12-25 06:54:05.815269+00', '{"card":"6C","to":"column","index":3}', '14', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 4, '2026-12-25 06:54:05.81665+00', '{"card":"TS","to":"cell","index":2}', '1c', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 5, '2026-12-25 06:54:05.817429+00', '{"card":"4S","to":"cell","index":3}', '1d', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 6, '2026-12-25 06:54:05.818088+00', '{"card":"2C","to":"column","index":5}', '56', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 7, '2026-12-25 06:54:05.818705+00', '{"card":"4D","to":"column","index":4}', '35', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 8, '2026-12-25 06:54:05.819513+00', '{"card":"QS","to":"column","index":2}', 'a3', 'Foundations: H-0 C-0 D-0 S-0
Freecells: - 9S TS 4S
: 5C JH
: 8S 2H 7S 3H 3S 3C JS
: 7D 8C KD QC TH KH QS
: 2D AH JD 9D 5D KC 7H 6C
: 6H 7C AS 4H 5S 4D
: 9H 8H AD QH TC 3D 2C
: 6D 6S 2S 5H TD JC
: AC QD 4C KS 9C 8D
'),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 9, '2026-12-25 06:54:05.821071+00', '{"card":"JH","to":"column","index":2}', '13', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 10, '2026-12-25 06:54:05.823615+00', '{"card":"5C","to":"cell","index":0}', '1a', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 11, '2026-12-25 06:54:05.825771+00', '{"card":"JS","to":"column","index":0}', '21', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 12, '2026-12-25 06:54:05.826742+00', '{"card":"3C","to":"column","index":4}', '25', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 13, '2026-12-25 06:54:05.828184+00', '{"card":"TS","to":"column","index":2}', 'c3', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 14, '2026-12-25 06:54:05.829052+00', '{"card":"JS","to":"cell","index":2}', '1c', ''),
	('02a56a16-4518-d78e-19b9-43f2eaef0dd6', 15, '2026-12-25 06:54:05.829749+00', '{"card":"3S","to":"column","index":0}', '21', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 1, '2026-12-25 06:54:05.834167+00', '{"card":"AD","to":"foundation","index":1}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 2, '2026-12-25 06:54:05.834167+00', '{"card":"AS","to":"foundation","index":3}', '9h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 3, '2026-12-25 06:54:05.834167+00', '{"card":"7H","to":"column","index":1}', '32', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 4, '2026-12-25 06:54:05.834167+00', '{"card":"AH","to":"foundation","index":2}', '3h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 5, '2026-12-25 06:54:05.834167+00', '{"card":"5S","to":"cell","index":0}', '10a', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 6, '2026-12-25 06:54:05.834167+00', '{"card":"2H","to":"foundation","index":2}', '10h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 7, '2026-12-25 06:54:05.834167+00', '{"card":"3H","to":"foundation","index":2}', '1h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 8, '2026-12-25 06:54:05.834167+00', '{"card":"AC","to":"foundation","index":0}', '1h', 'Foundations: H-3 C-A D-A S-A
Freecells: 5S TH JH -
: QD JS 8S
: QC 6H 4S 8H 7H
: KC QS 5D
: 3C 6D QH 9S 3D
: 4C 2D 7S TC 5H
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 9H
: JD 6C 4H
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 9, '2026-12-25 06:54:05.834167+00', '{"card":"4H","to":"foundation","index":2}', '10h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 10, '2026-12-25 06:54:05.834167+00', '{"card":"5H","to":"foundation","index":2}', '5h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 11, '2026-12-25 06:54:05.834167+00', '{"card":"8H","to":"column","index":8}', '29', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 12, '2026-12-25 06:54:05.834167+00', '{"card":"4S","to":"cell","index":3}', '2d', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 13, '2026-12-25 06:54:05.834167+00', '{"card":"6H","to":"foundation","index":2}', '2h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 14, '2026-12-25 06:54:05.834167+00', '{"card":"7H","to":"foundation","index":2}', '9h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 15, '2026-12-25 06:54:05.834167+00', '{"card":"8H","to":"foundation","index":2}', '9h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 16, '2026-12-25 06:54:05.834167+00', '{"card":"9H","to":"foundation","index":2}', '9h', 'Foundations: H-9 C-A D-A S-A
Freecells: 5S TH JH 4S
: QD JS 8S
: QC
: KC QS 5D
: 3C 6D QH 9S 3D
: 4C 2D 7S TC
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 17, '2026-12-25 06:54:05.834167+00', '{"card":"TH","to":"foundation","index":2}', 'bh', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 18, '2026-12-25 06:54:05.834167+00', '{"card":"JH","to":"foundation","index":2}', 'ch', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 19, '2026-12-25 06:54:05.834167+00', '{"card":"5S","to":"column","index":8}', 'a9', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 20, '2026-12-25 06:54:05.834167+00', '{"card":"4S","to":"column","index":8}', 'd9', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 21, '2026-12-25 06:54:05.834167+00', '{"card":"TC","to":"cell","index":0}', '5a', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 22, '2026-12-25 06:54:05.834167+00', '{"card":"7S","to":"column","index":0}', '51', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 23, '2026-12-25 06:54:05.834167+00', '{"card":"2D","to":"foundation","index":1}', '5h', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 24, '2026-12-25 06:54:05.834167+00', '{"card":"3D","to":"foundation","index":1}', '4h', 'Foundations: H-J C-A D-3 S-A
Freecells: TC - - -
: QD JS 8S 7S
: QC
: KC QS 5D
: 3C 6D QH 9S
: 4C
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 5S 4S
: JD 6C
'),
	('1905871c-9286-d8b8-01a3-56049785df44', 25, '2026-12-25 06:54:05.834167+00', '{"card":"6S","to":"column","index":0}', '91', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 26, '2026-12-25 06:54:05.834167+00', '{"card":"8C","to":"cell","index":1}', '9b', ''),
	('1905871c-9286-d8b8-01a3-56049785df44', 27, '2026-12-25 06:54:05.834167+00', '{"card":"4D","to":"foundation","index":1}', '9h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 10, '2026-12-25 06:54:05.844173+00', '{"card":"5H","to":"foundation","index":2}', '5h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 11, '2026-12-25 06:54:05.844173+00', '{"card":"8H","to":"column","index":8}', '29', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 12, '2026-12-25 06:54:05.844173+00', '{"card":"4S","to":"cell","index":3}', '2d', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 13, '2026-12-25 06:54:05.844173+00', '{"card":"6H","to":"foundation","index":2}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 14, '2026-12-25 06:54:05.844173+00', '{"card":"7H","to":"foundation","index":2}', '9h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 15, '2026-12-25 06:54:05.844173+00', '{"card":"8H","to":"foundation","index":2}', '9h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 16, '2026-12-25 06:54:05.844173+00', '{"card":"9H","to":"foundation","index":2}', '9h', 'Foundations: H-9 C-A D-A S-A
Freecells: 5S TH JH 4S
: QD JS 8S
: QC
: KC QS 5D
: 3C 6D QH 9S 3D
: 4C 2D 7S TC
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 17, '2026-12-25 06:54:05.844173+00', '{"card":"TH","to":"foundation","index":2}', 'bh', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 18, '2026-12-25 06:54:05.844173+00', '{"card":"JH","to":"foundation","index":2}', 'ch', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 19, '2026-12-25 06:54:05.844173+00', '{"card":"5S","to":"column","index":8}', 'a9', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 20, '2026-12-25 06:54:05.844173+00', '{"card":"4S","to":"column","index":8}', 'd9', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 21, '2026-12-25 06:54:05.844173+00', '{"card":"TC","to":"cell","index":0}', '5a', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 22, '2026-12-25 06:54:05.844173+00', '{"card":"7S","to":"column","index":0}', '51', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 23, '2026-12-25 06:54:05.844173+00', '{"card":"2D","to":"foundation","index":1}', '5h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 24, '2026-12-25 06:54:05.844173+00', '{"card":"3D","to":"foundation","index":1}', '4h', 'Foundations: H-J C-A D-3 S-A
Freecells: TC - - -
: QD JS 8S 7S
: QC
: KC QS 5D
: 3C 6D QH 9S
: 4C
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS 7D
: 4D 8C 6S 5S 4S
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 25, '2026-12-25 06:54:05.844173+00', '{"card":"6S","to":"column","index":0}', '91', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 26, '2026-12-25 06:54:05.844173+00', '{"card":"8C","to":"cell","index":1}', '9b', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 27, '2026-12-25 06:54:05.844173+00', '{"card":"4D","to":"foundation","index":1}', '9h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 28, '2026-12-25 06:54:05.844173+00', '{"card":"5D","to":"foundation","index":1}', '3h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 29, '2026-12-25 06:54:05.844173+00', '{"card":"9S","to":"cell","index":2}', '4c', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 30, '2026-12-25 06:54:05.844173+00', '{"card":"QH","to":"foundation","index":2}', '4h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 31, '2026-12-25 06:54:05.844173+00', '{"card":"6D","to":"foundation","index":1}', '4h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 32, '2026-12-25 06:54:05.844173+00', '{"card":"7D","to":"foundation","index":1}', '8h', 'Foundations: H-Q C-A D-7 S-A
Freecells: TC 8C 9S -
: QD JS 8S 7S 6S 5S 4S
: QC
: KC QS
: 3C
: 4C
: 2C 9C 9D 2S 8D
: KD TD KS 3S KH
: 5C JC 7C TS
:
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 33, '2026-12-25 06:54:05.844173+00', '{"card":"8D","to":"foundation","index":1}', '6h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 34, '2026-12-25 06:54:05.844173+00', '{"card":"2S","to":"foundation","index":3}', '6h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 35, '2026-12-25 06:54:05.844173+00', '{"card":"9D","to":"foundation","index":1}', '6h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 36, '2026-12-25 06:54:05.844173+00', '{"card":"KH","to":"foundation","index":2}', '7h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 37, '2026-12-25 06:54:05.844173+00', '{"card":"3S","to":"foundation","index":3}', '7h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 38, '2026-12-25 06:54:05.844173+00', '{"card":"4S","to":"foundation","index":3}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 39, '2026-12-25 06:54:05.844173+00', '{"card":"5S","to":"foundation","index":3}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 40, '2026-12-25 06:54:05.844173+00', '{"card":"6S","to":"foundation","index":3}', '1h', 'Foundations: H-K C-A D-9 S-6
Freecells: TC 8C 9S -
: QD JS 8S 7S
: QC
: KC QS
: 3C
: 4C
: 2C 9C
: KD TD KS
: 5C JC 7C TS
:
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 41, '2026-12-25 06:54:05.844173+00', '{"card":"7S","to":"foundation","index":3}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 42, '2026-12-25 06:54:05.844173+00', '{"card":"8S","to":"foundation","index":3}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 43, '2026-12-25 06:54:05.844173+00', '{"card":"9S","to":"foundation","index":3}', 'ch', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 44, '2026-12-25 06:54:05.844173+00', '{"card":"TS","to":"foundation","index":3}', '8h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 45, '2026-12-25 06:54:05.844173+00', '{"card":"JS","to":"foundation","index":3}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 46, '2026-12-25 06:54:05.844173+00', '{"card":"QS","to":"foundation","index":3}', '3h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 47, '2026-12-25 06:54:05.844173+00', '{"card":"KS","to":"foundation","index":3}', '7h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 48, '2026-12-25 06:54:05.844173+00', '{"card":"TD","to":"foundation","index":1}', '7h', 'Foundations: H-K C-A D-T S-K
Freecells: TC 8C - -
: QD
: QC
: KC
: 3C
: 4C
: 2C 9C
: KD
: 5C JC 7C
:
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 49, '2026-12-25 06:54:05.844173+00', '{"card":"8C","to":"column","index":5}', 'b6', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 50, '2026-12-25 06:54:05.844173+00', '{"card":"7C","to":"column","index":5}', '86', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 51, '2026-12-25 06:54:05.844173+00', '{"card":"TC","to":"column","index":7}', 'a8', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 52, '2026-12-25 06:54:05.844173+00', '{"card":"9C","to":"column","index":7}', '68', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 53, '2026-12-25 06:54:05.844173+00', '{"card":"2C","to":"foundation","index":0}', '6h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 54, '2026-12-25 06:54:05.844173+00', '{"card":"3C","to":"foundation","index":0}', '4h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 55, '2026-12-25 06:54:05.844173+00', '{"card":"4C","to":"foundation","index":0}', '5h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 56, '2026-12-25 06:54:05.844173+00', '{"card":"JC","to":"column","index":1}', '82', 'Foundations: H-K C-4 D-T S-K
Freecells: - - - -
: QD
: QC JC TC 9C 8C 7C
: KC
:
:
:
: KD
: 5C
:
: JD 6C
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 57, '2026-12-25 06:54:05.844173+00', '{"card":"5C","to":"foundation","index":0}', '8h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 58, '2026-12-25 06:54:05.844173+00', '{"card":"6C","to":"foundation","index":0}', '10h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 59, '2026-12-25 06:54:05.844173+00', '{"card":"7C","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 60, '2026-12-25 06:54:05.844173+00', '{"card":"8C","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 61, '2026-12-25 06:54:05.844173+00', '{"card":"9C","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 62, '2026-12-25 06:54:05.844173+00', '{"card":"TC","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 63, '2026-12-25 06:54:05.844173+00', '{"card":"JC","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 64, '2026-12-25 06:54:05.844173+00', '{"card":"JD","to":"foundation","index":1}', '10h', 'Foundations: H-K C-J D-J S-K
Freecells: - - - -
: QD
: QC
: KC
:
:
:
: KD
:
:
:
'),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 65, '2026-12-25 06:54:05.844173+00', '{"card":"QC","to":"foundation","index":0}', '2h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 66, '2026-12-25 06:54:05.844173+00', '{"card":"QD","to":"foundation","index":1}', '1h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 67, '2026-12-25 06:54:05.844173+00', '{"card":"KC","to":"foundation","index":0}', '3h', ''),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', 68, '2026-12-25 06:54:05.844173+00', '{"card":"KD","to":"foundation","index":1}', '7h', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 1, '2026-12-25 06:54:06.566408+00', '{"card":"9C","to":"column","index":7}', 'c8', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 2, '2026-12-25 06:54:06.566408+00', '{"card":"9C","to":"cell","index":1}', '8b', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 3, '2026-12-25 06:54:06.566408+00', '{"card":"TC","to":"cell","index":2}', '8c', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 4, '2026-12-25 06:54:06.566408+00', '{"card":"7D","to":"column","index":2}', '83', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 5, '2026-12-25 06:54:06.566408+00', '{"card":"6S","to":"column","index":7}', 'a8', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 6, '2026-12-25 06:54:06.566408+00', '{"card":"3D","to":"cell","index":0}', '6a', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 7, '2026-12-25 06:54:06.566408+00', '{"card":"2C","to":"cell","index":3}', '6d', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 8, '2026-12-25 06:54:06.566408+00', '{"card":"7S","to":"column","index":1}', '82', 'Foundations: H-0 C-3 D-0 S-A
Freecells: 3D 9C TC - 2H - 6H -
: JD KD 2S 4C 3S 6D
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H QC
: 7C KH AH 4D JH 8C
: 5H 3H
'),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 9, '2026-12-25 06:54:06.566408+00', '{"card":"2H","to":"column","index":7}', 'e8', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 10, '2026-12-25 06:54:06.566408+00', '{"card":"6D","to":"column","index":2}', '13', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 11, '2026-12-25 06:54:06.566408+00', '{"card":"3S","to":"cell","index":3}', '1d', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 12, '2026-12-25 06:54:06.566408+00', '{"card":"8C","to":"cell","index":3}', '7d', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 13, '2026-12-25 06:54:06.566408+00', '{"card":"JH","to":"cell","index":4}', '7e', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 14, '2026-12-25 06:54:06.566408+00', '{"card":"3D","to":"column","index":6}', 'a7', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 15, '2026-12-25 06:54:06.566408+00', '{"card":"QC","to":"cell","index":0}', '6a', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 16, '2026-12-25 06:54:06.566408+00', '{"card":"6H","to":"column","index":5}', 'g6', 'Foundations: H-0 C-4 D-0 S-3
Freecells: QC 9C TC 8C JH - - -
: JD KD
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H 6H
: 7C KH AH 4D 3D
: 5H 3H 2H
'),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 17, '2026-12-25 06:54:06.566408+00', '{"card":"3D","to":"cell","index":5}', '7f', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 18, '2026-12-25 06:54:06.566408+00', '{"card":"4D","to":"cell","index":6}', '7g', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 19, '2026-12-25 06:54:06.566408+00', '{"card":"5H","to":"column","index":5}', '86', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 20, '2026-12-25 06:54:06.566408+00', '{"card":"KH","to":"column","index":7}', '78', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 21, '2026-12-25 06:54:06.566408+00', '{"card":"6C","to":"column","index":6}', '57', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 22, '2026-12-25 06:54:06.566408+00', '{"card":"8H","to":"cell","index":7}', '5k', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 23, '2026-12-25 06:54:06.566408+00', '{"card":"JS","to":"column","index":3}', '54', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 24, '2026-12-25 06:54:06.566408+00', '{"card":"4D","to":"column","index":4}', 'g5', 'Foundations: H-8 C-4 D-A S-3
Freecells: QC 9C TC 8C JH 3D - -
: JD KD
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS JS
: 5D 4D
:
: 7C 6C
: KH
'),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 25, '2026-12-25 06:54:06.566408+00', '{"card":"3D","to":"column","index":4}', 'f5', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 26, '2026-12-25 06:54:06.566408+00', '{"card":"KD","to":"column","index":5}', '16', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 27, '2026-12-25 06:54:06.566408+00', '{"card":"6S","to":"cell","index":5}', '2f', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 28, '2026-12-25 06:54:06.566408+00', '{"card":"7S","to":"cell","index":6}', '2g', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 29, '2026-12-25 06:54:06.566408+00', '{"card":"8S","to":"cell","index":7}', '2k', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 30, '2026-12-25 06:54:06.566408+00', '{"card":"TD","to":"column","index":0}', '21', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 31, '2026-12-25 06:54:06.566408+00', '{"card":"KS","to":"column","index":6}', '27', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 32, '2026-12-25 06:54:06.566408+00', '{"card":"QC","to":"column","index":1}', 'a2', 'Foundations: H-8 C-T D-A S-3
Freecells: - - - - JH 6S 7S 8S
: JD TD
: 2D KC QC
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS JS
: 5D 4D 3D
: KD
: KS
: KH
'),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 33, '2026-12-25 06:54:06.566408+00', '{"card":"QC","to":"cell","index":0}', '2a', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 34, '2026-12-25 06:54:06.566408+00', '{"card":"KC","to":"cell","index":1}', '2b', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 35, '2026-12-25 06:54:06.566408+00', '{"card":"QS","to":"column","index":6}', '47', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 36, '2026-12-25 06:54:06.566408+00', '{"card":"TS","to":"column","index":6}', '37', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 37, '2026-12-25 06:54:06.566408+00', '{"card":"8S","to":"column","index":2}', 'k3', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 38, '2026-12-25 06:54:06.566408+00', '{"card":"7S","to":"column","index":2}', 'g3', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 39, '2026-12-25 06:54:06.566408+00', '{"card":"6S","to":"column","index":2}', 'f3', ''),
	('19e977a9-8641-a1dd-f448-eb85ae7ee040', 40, '2026-12-25 06:54:06.566408+00', '{"card":"9S","to":"column","index":6}', '37', 'Foundations: H-K C-K D-K S-K
Freecells: - - - - - - - -
:
:
:
:
:
:
:
:
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 2, '2026-12-25 06:54:06.590286+00', '{"card":"9C","to":"cell","index":1}', '8b', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 3, '2026-12-25 06:54:06.590286+00', '{"card":"TC","to":"cell","index":2}', '8c', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 4, '2026-12-25 06:54:06.590286+00', '{"card":"7D","to":"column","index":2}', '83', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 5, '2026-12-25 06:54:06.590286+00', '{"card":"6S","to":"column","index":7}', 'a8', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 6, '2026-12-25 06:54:06.590286+00', '{"card":"3D","to":"cell","index":0}', '6a', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 7, '2026-12-25 06:54:06.590286+00', '{"card":"2C","to":"cell","index":3}', '6d', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 8, '2026-12-25 06:54:06.590286+00', '{"card":"7S","to":"column","index":1}', '82', 'Foundations: H-0 C-3 D-0 S-A
Freecells: 3D 9C TC - 2H - 6H -
: JD KD 2S 4C 3S 6D
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H QC
: 7C KH AH 4D JH 8C
: 5H 3H
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 9, '2026-12-25 06:54:06.590286+00', '{"card":"2H","to":"column","index":7}', 'e8', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 10, '2026-12-25 06:54:06.590286+00', '{"card":"6D","to":"column","index":2}', '13', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 11, '2026-12-25 06:54:06.590286+00', '{"card":"3S","to":"cell","index":3}', '1d', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 12, '2026-12-25 06:54:06.590286+00', '{"card":"8C","to":"cell","index":3}', '7d', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 13, '2026-12-25 06:54:06.590286+00', '{"card":"JH","to":"cell","index":4}', '7e', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 14, '2026-12-25 06:54:06.590286+00', '{"card":"3D","to":"column","index":6}', 'a7', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 15, '2026-12-25 06:54:06.590286+00', '{"card":"QC","to":"cell","index":0}', '6a', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 16, '2026-12-25 06:54:06.590286+00', '{"card":"6H","to":"column","index":5}', 'g6', 'Foundations: H-0 C-4 D-0 S-3
Freecells: QC 9C TC 8C JH - - -
: JD KD
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS
: 5D AD JS 4H 8H 6C
: 7H 6H
: 7C KH AH 4D 3D
: 5H 3H 2H
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 17, '2026-12-25 06:54:06.590286+00', '{"card":"3D","to":"cell","index":5}', '7f', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 18, '2026-12-25 06:54:06.590286+00', '{"card":"4D","to":"cell","index":6}', '7g', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 19, '2026-12-25 06:54:06.590286+00', '{"card":"5H","to":"column","index":5}', '86', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 20, '2026-12-25 06:54:06.590286+00', '{"card":"KH","to":"column","index":7}', '78', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 21, '2026-12-25 06:54:06.590286+00', '{"card":"6C","to":"column","index":6}', '57', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 22, '2026-12-25 06:54:06.590286+00', '{"card":"8H","to":"cell","index":7}', '5k', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 23, '2026-12-25 06:54:06.590286+00', '{"card":"JS","to":"column","index":3}', '54', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 24, '2026-12-25 06:54:06.590286+00', '{"card":"4D","to":"column","index":4}', 'g5', 'Foundations: H-8 C-4 D-A S-3
Freecells: QC 9C TC 8C JH 3D - -
: JD KD
: 2D KC KS 5C TD 8S 7S 6S
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS JS
: 5D 4D
:
: 7C 6C
: KH
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 25, '2026-12-25 06:54:06.590286+00', '{"card":"3D","to":"column","index":4}', 'f5', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 26, '2026-12-25 06:54:06.590286+00', '{"card":"KD","to":"column","index":5}', '16', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 27, '2026-12-25 06:54:06.590286+00', '{"card":"6S","to":"cell","index":5}', '2f', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 28, '2026-12-25 06:54:06.590286+00', '{"card":"7S","to":"cell","index":6}', '2g', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 29, '2026-12-25 06:54:06.590286+00', '{"card":"8S","to":"cell","index":7}', '2k', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 30, '2026-12-25 06:54:06.590286+00', '{"card":"TD","to":"column","index":0}', '21', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 31, '2026-12-25 06:54:06.590286+00', '{"card":"KS","to":"column","index":6}', '27', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 32, '2026-12-25 06:54:06.590286+00', '{"card":"QC","to":"column","index":1}', 'a2', 'Foundations: H-8 C-T D-A S-3
Freecells: - - - - JH 6S 7S 8S
: JD TD
: 2D KC QC
: 9H 9S 9D TS 4S 8D 7D 6D
: JC 5S QD QH TH QS JS
: 5D 4D 3D
: KD
: KS
: KH
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 33, '2026-12-25 06:54:06.590286+00', '{"card":"QC","to":"cell","index":0}', '2a', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 34, '2026-12-25 06:54:06.590286+00', '{"card":"KC","to":"cell","index":1}', '2b', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 35, '2026-12-25 06:54:06.590286+00', '{"card":"QS","to":"column","index":6}', '47', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 36, '2026-12-25 06:54:06.590286+00', '{"card":"TS","to":"column","index":6}', '37', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 37, '2026-12-25 06:54:06.590286+00', '{"card":"8S","to":"column","index":2}', 'k3', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 38, '2026-12-25 06:54:06.590286+00', '{"card":"7S","to":"column","index":2}', 'g3', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 39, '2026-12-25 06:54:06.590286+00', '{"card":"6S","to":"column","index":2}', 'f3', ''),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 40, '2026-12-25 06:54:06.590286+00', '{"card":"9S","to":"column","index":6}', '37', 'Foundations: H-K C-K D-K S-K
Freecells: - - - - - - - -
:
:
:
:
:
:
:
:
'),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', 1, '2026-12-25 06:54:06.603428+00', '{"card":"6D","to":"cell","index":1}', '1b', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 1, '2026-12-25 06:54:07.570145+00', '{"row":0,"col":1}', 'r1c2', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 2, '2026-12-25 06:54:07.570145+00', '{"row":0,"col":1}', 'r1c2', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 3, '2026-12-25 06:54:07.570145+00', '{"row":0,"col":2}', 'r1c3', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 4, '2026-12-25 06:54:07.570145+00', '{"row":1,"col":0}', 'r2c1', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 5, '2026-12-25 06:54:07.570145+00', '{"row":1,"col":2}', 'r2c3', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 6, '2026-12-25 06:54:07.570145+00', '{"row":1,"col":2}', 'r2c3', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 7, '2026-12-25 06:54:07.570145+00', '{"row":2,"col":0}', 'r3c1', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 8, '2026-12-25 06:54:07.570145+00', '{"row":2,"col":0}', 'r3c1', '1010
0001
0100
0001
'),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 9, '2026-12-25 06:54:07.570145+00', '{"row":2,"col":1}', 'r3c2', ''),
	('2d71daf3-d535-05e4-aaa5-5949361eb685', 10, '2026-12-25 06:54:07.570145+00', '{"row":2,"col":1}', 'r3c2', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 2, '2026-12-25 06:54:07.595398+00', '{"row":0,"col":1}', 'r1c2', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 3, '2026-12-25 06:54:07.595398+00', '{"row":0,"col":2}', 'r1c3', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 4, '2026-12-25 06:54:07.595398+00', '{"row":1,"col":0}', 'r2c1', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 5, '2026-12-25 06:54:07.595398+00', '{"row":1,"col":2}', 'r2c3', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 6, '2026-12-25 06:54:07.595398+00', '{"row":1,"col":2}', 'r2c3', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 7, '2026-12-25 06:54:07.595398+00', '{"row":2,"col":0}', 'r3c1', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 8, '2026-12-25 06:54:07.595398+00', '{"row":2,"col":0}', 'r3c1', '1010
0001
0100
0001
'),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 9, '2026-12-25 06:54:07.595398+00', '{"row":2,"col":1}', 'r3c2', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 10, '2026-12-25 06:54:07.595398+00', '{"row":2,"col":1}', 'r3c2', ''),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', 1, '2026-12-25 06:54:07.609175+00', '{"row":0,"col":0}', 'r1c1', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 1, '2026-12-25 06:54:08.56757+00', '{"square":1}', '2', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 2, '2026-12-25 06:54:08.56757+00', '{"square":3}', '4', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 3, '2026-12-25 06:54:08.56757+00', '{"square":5}', '6', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 4, '2026-12-25 06:54:08.56757+00', '{"square":3}', '4', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 5, '2026-12-25 06:54:08.56757+00', '{"square":2}', '3', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 6, '2026-12-25 06:54:08.56757+00', '{"square":4}', '5', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 7, '2026-12-25 06:54:08.56757+00', '{"square":0}', '1', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 8, '2026-12-25 06:54:08.56757+00', '{"square":6}', '7', '_BPPBP_B'),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 9, '2026-12-25 06:54:08.56757+00', '{"square":7}', '8', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 10, '2026-12-25 06:54:08.56757+00', '{"square":5}', '6', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 11, '2026-12-25 06:54:08.56757+00', '{"square":3}', '4', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 12, '2026-12-25 06:54:08.56757+00', '{"square":2}', '3', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 13, '2026-12-25 06:54:08.56757+00', '{"square":4}', '5', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 14, '2026-12-25 06:54:08.56757+00', '{"square":2}', '3', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 15, '2026-12-25 06:54:08.56757+00', '{"square":6}', '7', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 16, '2026-12-25 06:54:08.56757+00', '{"square":4}', '5', 'BBBP_P_P'),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 17, '2026-12-25 06:54:08.56757+00', '{"square":3}', '4', ''),
	('451f0bfc-3ee3-9c01-75e6-c00b0d5867b5', 18, '2026-12-25 06:54:08.56757+00', '{"square":4}', '5', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 2, '2026-12-25 06:54:08.575412+00', '{"square":3}', '4', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 3, '2026-12-25 06:54:08.575412+00', '{"square":5}', '6', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 4, '2026-12-25 06:54:08.575412+00', '{"square":3}', '4', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 5, '2026-12-25 06:54:08.575412+00', '{"square":2}', '3', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 6, '2026-12-25 06:54:08.575412+00', '{"square":4}', '5', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 7, '2026-12-25 06:54:08.575412+00', '{"square":0}', '1', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 8, '2026-12-25 06:54:08.575412+00', '{"square":6}', '7', '_BPPBP_B'),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 9, '2026-12-25 06:54:08.575412+00', '{"square":7}', '8', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 10, '2026-12-25 06:54:08.575412+00', '{"square":5}', '6', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 11, '2026-12-25 06:54:08.575412+00', '{"square":3}', '4', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 12, '2026-12-25 06:54:08.575412+00', '{"square":2}', '3', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 13, '2026-12-25 06:54:08.575412+00', '{"square":4}', '5', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 14, '2026-12-25 06:54:08.575412+00', '{"square":2}', '3', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 15, '2026-12-25 06:54:08.575412+00', '{"square":6}', '7', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 16, '2026-12-25 06:54:08.575412+00', '{"square":4}', '5', 'BBBP_P_P'),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 17, '2026-12-25 06:54:08.575412+00', '{"square":3}', '4', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 18, '2026-12-25 06:54:08.575412+00', '{"square":4}', '5', ''),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', 1, '2026-12-25 06:54:08.58015+00', '{"square":1}', '2', ''),
	('355623cf-f98e-88fc-29a3-ee6cfc0d5b07', 1, '2026-12-25 06:54:09.601985+00', '{"row":0,"col":0}', 'r1c1', '');


INSERT INTO plans VALUES
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', '{"position":"Foundations: H-A C-0 D-0 S-0\nFreecells: 2S KS - -\n: 7D TD TH KD 4C 4S JD TC\n: AD 7S QC 5H\n: 5C QD 3H 9S 9C 2H KC QH JS\n: 3S AC 9D 3C 9H 5D 4H\n: 5S 6D 6S 8S 7C JC\n: 8C 8H 8D 7H 6H 6C\n: 2D AS 3D 4D 2C JH TS\n: KH QS\n","moves":[{"card":"5H","to":"column","index":5},{"card":"JD","to":"column","index":7},{"card":"JH","to":"column","index":1},{"card":"2C","to":"cell","index":2},{"card":"4D","to":"cell","index":3},{"card":"3D","to":"column","index":0},{"card":"2D","to":"cell","index":0},{"card":"2C","to":"column","index":0},{"card":"4S","to":"column","index":5},{"card":"4H","to":"column","index":6},{"card":"5D","to":"cell","index":2},{"card":"9H","to":"column","index":7},{"card":"3C","to":"column","index":6},{"card":"9D","to":"column","index":1},{"card":"3C","to":"foundation","index":0},{"card":"4C","to":"foundation","index":0},{"card":"3S","to":"column","index":6},{"card":"2D","to":"column","index":6},{"card":"QC","to":"column","index":0},{"card":"7S","to":"cell","index":0},{"card":"4D","to":"foundation","index":1},{"card":"KC","to":"column","index":1},{"card":"9C","to":"column","index":3},{"card":"9S","to":"cell","index":3},{"card":"QD","to":"column","index":6},{"card":"JC","to":"column","index":6},{"card":"7C","to":"foundation","index":0},{"card":"8S","to":"column","index":7},{"card":"6S","to":"cell","index":2},{"card":"6D","to":"foundation","index":1},{"card":"KD","to":"column","index":2},{"card":"TH","to":"column","index":1},{"card":"TD","to":"column","index":6}],"optimal":false}'),
	('b2391f87-ebf8-e4bc-de37-2325131839f2', '{"position":"Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n: 7D TD TH KD 4C 4S JD\n: AD 7S QC 5H QS TS KS\n: 5C QD 3H 9S 9C 2H KC\n: 3S AC 9D 3C 9H 5D 4H\n: 5S 6D 6S 8S 7C JC\n: 8C 8H 8D 7H 6H 6C\n: 2D AS 3D 4D 2C JH\n: AH KH TC JS 2S QH\n","moves":[{"card":"4H","to":"cell","index":0},{"card":"5D","to":"column","index":5},{"card":"QH","to":"column","index":2},{"card":"KS","to":"cell","index":1},{"card":"9H","to":"column","index":1},{"card":"3C","to":"cell","index":2},{"card":"TS","to":"column","index":0},{"card":"2S","to":"cell","index":3},{"card":"JS","to":"column","index":2},{"card":"9D","to":"column","index":7},{"card":"JH","to":"column","index":1},{"card":"3S","to":"column","index":6},{"card":"3C","to":"foundation","index":0},{"card":"4D","to":"column","index":3},{"card":"3D","to":"cell","index":2},{"card":"2D","to":"column","index":3},{"card":"QS","to":"column","index":6},{"card":"TS","to":"column","index":6},{"card":"5H","to":"cell","index":3},{"card":"JD","to":"column","index":1},{"card":"3D","to":"column","index":0},{"card":"4S","to":"column","index":5},{"card":"4C","to":"foundation","index":0},{"card":"QC","to":"column","index":0},{"card":"7S","to":"cell","index":2},{"card":"3S","to":"foundation","index":3},{"card":"KS","to":"column","index":1},{"card":"TC","to":"column","index":0},{"card":"KH","to":"column","index":3},{"card":"QS","to":"column","index":3},{"card":"KC","to":"column","index":6},{"card":"9C","to":"column","index":7},{"card":"9S","to":"cell","index":1},{"card":"QD","to":"column","index":1},{"card":"JC","to":"column","index":1},{"card":"7C","to":"foundation","index":0},{"card":"8S","to":"column","index":3},{"card":"6S","to":"cell","index":0},{"card":"6D","to":"foundation","index":1},{"card":"KD","to":"column","index":2},{"card":"TH","to":"column","index":6},{"card":"TD","to":"column","index":1}],"optimal":false}'),
	('01793ba4-c965-4382-174b-5ba452afa05b', '{"position":"00000\n00000\n00000\n01110\n10101\n","moves":[{"row":4,"col":1},{"row":4,"col":2},{"row":4,"col":3}],"optimal":true}'),
	('f319dbba-447a-ea73-71e9-ade5dd9b264b', '{"position":"01110\n11111\n00001\n00000\n00010\n","moves":[{"row":0,"col":1},{"row":1,"col":0},{"row":1,"col":3},{"row":2,"col":1},{"row":3,"col":1},{"row":3,"col":2},{"row":3,"col":3},{"row":3,"col":4},{"row":4,"col":0},{"row":4,"col":1},{"row":4,"col":2},{"row":4,"col":3}],"optimal":true}'),
	('393206d2-2893-6e48-9742-a6845dcfd744', '{"position":"BPBPBP_","moves":[{"square":5},{"square":3},{"square":1},{"square":2},{"square":4},{"square":3}],"optimal":true}'),
	('105a7a83-f9cc-c284-75d7-dfe364769085', '{"position":"PPP_BBB","moves":[{"square":2},{"square":4},{"square":5},{"square":3},{"square":1},{"square":0},{"square":2},{"square":4},{"square":6},{"square":5},{"square":3},{"square":1},{"square":2},{"square":4},{"square":3}],"optimal":true}');


INSERT INTO players VALUES
	('941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '\x8cd48ef2aef581fbf48ca3f640dd172fa5a6928aa492c7ca6c7679c120d64fcf', '2026-12-25 06:54:05.546015+00'),
	('8f15a94a-8d99-e8ee-a386-b3ea29732109', '\xe87c8725c3cc68f39c4ade5c98c29fa7fde0baf0732bc7054bf4bcafd2ce1c2e', '2026-12-25 06:54:05.830638+00');


INSERT INTO puzzled_migrations VALUES
	(1, 1, true, '2026-12-25 06:54:05.423752'),
	(2, 2, true, '2026-12-25 06:54:05.452849'),
	(3, 3, true, '2026-12-25 06:54:05.470087'),
	(9, 4, true, '2026-12-25 06:54:05.488489'),
	(10, 5, true, '2026-12-25 06:54:05.490634');


INSERT INTO receipts VALUES
	('0e0a18ff-77e6-3c51-c88d-29c8b980790e', '\x378bfce5cda2599a6cda399f1cacef861e4e575ec794744dcf0e55e9c4780633', '\xabc8686353457aa5dede5b4ed2a3a5354a451f9b0fb77ef67057352634463bff', 4, 9),
	('b2391f87-ebf8-e4bc-de37-2325131839f2', '\x3c482346f375027677fa8a0d6830a32714d4f13f9e94c2d9e215e0ac205ad4e5', '\x25a625345eba7ede035510dcb263bc31cf2424fb08a9760065400941d5a62d62', 3, 1),
	('01793ba4-c965-4382-174b-5ba452afa05b', '\x378bfce5cda2599a6cda399f1cacef861e4e575ec794744dcf0e55e9c4780633', '\x4e845b0b2df312cf7a3211751bdbcc0f4f1211c25f16c96009b6f1e5b1ae8bff', 4, 9),
	('f319dbba-447a-ea73-71e9-ade5dd9b264b', '\x3c482346f375027677fa8a0d6830a32714d4f13f9e94c2d9e215e0ac205ad4e5', '\x25a625345eba7ede035510dcb263bc31cf2424fb08a9760065400941d5a62d62', 3, 1),
	('393206d2-2893-6e48-9742-a6845dcfd744', '\x378bfce5cda2599a6cda399f1cacef861e4e575ec794744dcf0e55e9c4780633', '\x50bea3f8e84ea87c809c1e409e7f77cf95999fe04e1c13870a74cd4d27779f35', 4, 9),
	('105a7a83-f9cc-c284-75d7-dfe364769085', '\x3c482346f375027677fa8a0d6830a32714d4f13f9e94c2d9e215e0ac205ad4e5', '\x25a625345eba7ede035510dcb263bc31cf2424fb08a9760065400941d5a62d62', 3, 1),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', '\x7374617274', '\x4abe9bd219cc6660abe5bbf7c342f1f1998cf36fe7e4856448c18b2b7384748c', 1, 0),
	('6774687c-e4d3-101e-55cc-323d4ff57be2', '\xb4c9e14061c2fd453b36700e3b0da008db2189c711ac629f0f583089164e267d', '\xb81b0f219c686affe151b5537531d6a43a06864e4190f79d4b575430b8640370', 3, 0),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', '\x7374617274', '\x8ff6bfd198d5b9ca6502148cf78f98f04181e77e2a7205f9a96bcfbc675b2bdb', 1, 0),
	('a4580223-06f5-09e2-1bde-6887cda6f4b5', '\xb4c9e14061c2fd453b36700e3b0da008db2189c711ac629f0f583089164e267d', '\xb81b0f219c686affe151b5537531d6a43a06864e4190f79d4b575430b8640370', 3, 0),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', '\x7374617274', '\x63f3b8eebf51ee60c04b4ebf25ebaf4314364491b40b14b6cd6554492c1af6c7', 1, 0),
	('331d4dff-a8ed-b3ce-9f06-8a649517e889', '\xb4c9e14061c2fd453b36700e3b0da008db2189c711ac629f0f583089164e267d', '\xb81b0f219c686affe151b5537531d6a43a06864e4190f79d4b575430b8640370', 3, 0),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', '\x7374617274', '\x867d53aeab260ef5d3b4d0bad65099c8a9f3eb7f530786c78252994ba81c1af4', 1, 0),
	('0d22fad7-d479-07d7-a7a7-36e5e003768b', '\xb4c9e14061c2fd453b36700e3b0da008db2189c711ac629f0f583089164e267d', '\xb81b0f219c686affe151b5537531d6a43a06864e4190f79d4b575430b8640370', 3, 0);


INSERT INTO standings VALUES
	('0951a982-6d58-0045-7675-5707021b7982', 35, 1),
	('30080afa-f0b4-253a-52c7-6bfb540048e7', 68, 2),
	('10955edf-eb68-430f-ee2f-a4c9fdf43646', 57, 1),
	('2d986d57-eb15-2485-139c-a4e58759f100', 103, 1),
	('568305fb-ec5e-a1d8-e289-d851e183e448', 86, 1),
	('51059e7f-ac95-6f3d-0ddd-9b038676a204', 12, 1),
	('124b4f0c-1827-5107-c3f3-c35373d259e4', 10, 1),
	('3ea23259-ec8e-f656-c8d9-fc2f20c599b4', 12, 1),
	('bd1a6783-f363-3f77-4959-9ddab4dddbc6', 15, 1),
	('6b1e8d58-8f9e-01eb-6324-617d84ca9ce3', 26, 1),
	('bad4ad44-7bec-db7e-281a-78b328ee93cd', 40, 2),
	('eafc9930-7431-d5f3-8f86-c244f10dfa14', 10, 2),
	('707f0166-e5ac-16d2-c9b6-f5baf519e9b8', 18, 2);


INSERT INTO tokens VALUES
	('1370abe6-8aae-decd-9887-ec0972bce22b', '941d9bdf-c23e-71d4-5ab2-1d050fa1fcca', '\x2157679fdacef2952714a51f3f463557417613d23d6a430f2ccdf97c0f15fe17', '2026-12-25 06:54:09.605672+00');


SELECT pg_catalog.setval('puzzled_migrations_id_seq', 10, true);


ALTER TABLE ONLY best_lines
    ADD CONSTRAINT best_lines_pkey PRIMARY KEY (game_id);


ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (puzzle, id);


ALTER TABLE ONLY games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


ALTER TABLE ONLY moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_id, number);


ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (game_id);


ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


ALTER TABLE ONLY players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);


ALTER TABLE ONLY puzzled_migrations
    ADD CONSTRAINT puzzled_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (game_id, key_hash);


ALTER TABLE ONLY standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (puzzle, moves);


ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_token_hash_key UNIQUE (token_hash);


CREATE UNIQUE INDEX entries_by_player ON entries USING btree (player, puzzle);


CREATE INDEX games_by_daily ON games USING btree (owner, daily, created_at, id) WHERE ((owner IS NOT NULL) AND (daily IS NOT NULL));


CREATE INDEX games_by_kind ON games USING btree (owner, kind, created_at, id) WHERE (owner IS NOT NULL);


CREATE INDEX games_by_kind_and_status ON games USING btree (owner, kind, status, created_at, id) WHERE (owner IS NOT NULL);


CREATE INDEX games_by_owner ON games USING btree (owner, created_at, id) WHERE (owner IS NOT NULL);


CREATE INDEX games_by_puzzle ON games USING btree (owner, puzzle, best_unassisted) WHERE ((puzzle IS NOT NULL) AND (best_unassisted IS NOT NULL));


CREATE INDEX games_by_status ON games USING btree (owner, status, created_at, id) WHERE (owner IS NOT NULL);


CREATE INDEX games_by_update ON games USING btree (owner, kind, status, updated_minute, created_at, id) WHERE (owner IS NOT NULL);


CREATE INDEX games_untallied ON games USING btree (owner) WHERE ((owner IS NOT NULL) AND (tallied <
CASE
    WHEN (won_at IS NOT NULL) THEN 2
    WHEN (first_move_at IS NOT NULL) THEN 1
    ELSE 0
END));


CREATE INDEX tokens_by_player ON tokens USING btree (player);


CREATE TRIGGER delete_parts AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION delete_moves_and_receipts();


ALTER TABLE ONLY best_lines
    ADD CONSTRAINT best_lines_game_id_fkey FOREIGN KEY (game_id) REFERENCES games(id) ON DELETE CASCADE;


ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE SET NULL;


ALTER TABLE ONLY games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES players(id) ON DELETE CASCADE;


ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_game_id_fkey FOREIGN KEY (game_id) REFERENCES games(id) ON DELETE CASCADE;


ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_player_fkey FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE;


