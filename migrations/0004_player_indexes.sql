-- +no transaction

-- Gives the owned games of format 1 their updated_minute, a thousand games at a time.
DO $$
DECLARE
    after uuid := '00000000-0000-0000-0000-000000000000';
    last  uuid;
BEGIN
    LOOP
        SELECT id INTO last FROM (SELECT id FROM games WHERE id > after ORDER BY id LIMIT 1000) stretch ORDER BY id DESC LIMIT 1;
        EXIT WHEN last IS NULL;
        UPDATE games SET updated_minute = date_bin('1 minute', updated_at, 'epoch')
        WHERE id > after AND id <= last AND owner IS NOT NULL AND updated_minute IS NULL;
        COMMIT;
        after := last;
    END LOOP;
END
$$;

-- +step

-- A game's first move in each minute writes to every index, so one serves every
-- filter: a list merges the stretches of the kinds and statuses that it wants.
CREATE INDEX CONCURRENTLY IF NOT EXISTS games_by_update ON games (owner, kind, status, updated_minute, created_at, id)
WHERE owner IS NOT NULL;

-- +step

CREATE INDEX CONCURRENTLY IF NOT EXISTS games_by_puzzle ON games (owner, puzzle, best_unassisted)
WHERE puzzle IS NOT NULL AND best_unassisted IS NOT NULL;

-- +step

-- The games that the standings have yet to take in.
CREATE INDEX CONCURRENTLY IF NOT EXISTS games_untallied ON games (owner)
WHERE owner IS NOT NULL AND tallied < CASE WHEN won_at IS NOT NULL THEN 2 WHEN first_move_at IS NOT NULL THEN 1 ELSE 0 END;
