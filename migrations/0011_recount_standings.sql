-- +no transaction

-- The second release could take an entry out of its count twice, which left that count too low,
-- at zero or below it. This counts again each puzzle whose counts differ from its entries.
-- Each repair is committed by itself, because the deletion of a game waits for the same lock.
DO $$
DECLARE
    wrong uuid[];
    one   uuid;
    done  integer := 0;
BEGIN
    LOOP
        IF done = 0 THEN -- inside the loop, where no worker of Citus has a statement timeout
            SELECT array_agg(puzzle ORDER BY puzzle) INTO wrong FROM (
                SELECT DISTINCT puzzle
                FROM standings s FULL JOIN (SELECT puzzle, moves, count(*) AS players FROM entries GROUP BY puzzle, moves) e USING (puzzle, moves)
                WHERE s.players IS DISTINCT FROM e.players) differing;
        END IF;
        one := wrong[done + 1];
        EXIT WHEN one IS NULL;
        PERFORM pg_advisory_xact_lock(hashtext('puzzled standings ' || current_schema())); -- which every tally holds
        DELETE FROM standings WHERE puzzle = one;
        INSERT INTO standings (puzzle, moves, players)
        SELECT puzzle, moves, count(*) FROM entries WHERE puzzle = one GROUP BY puzzle, moves;
        COMMIT;
        done := done + 1;
    END LOOP;
END
$$;
