-- The second release could take an entry out of its count twice, which left that count too low,
-- at zero or below it. This counts again each puzzle whose counts differ from its entries.
DECLARE
    wrong uuid;
BEGIN
    -- The sort ends the search before the first round, so the lock is held only for the repairs.
    FOR wrong IN
        SELECT DISTINCT puzzle
        FROM standings s FULL JOIN (SELECT puzzle, moves, count(*) AS players FROM entries GROUP BY puzzle, moves) e USING (puzzle, moves)
        WHERE s.players IS DISTINCT FROM e.players ORDER BY puzzle
    LOOP
        PERFORM pg_advisory_xact_lock(hashtext('puzzled standings ' || current_schema())); -- which every tally holds
        DELETE FROM standings WHERE puzzle = wrong;
        INSERT INTO standings (puzzle, moves, players)
        SELECT puzzle, moves, count(*) FROM entries WHERE puzzle = wrong GROUP BY puzzle, moves;
    END LOOP;
END;
