-- +no transaction

-- The games that the standings have yet to take in. Unlike games_untallied, which servers of the
-- second release still use, it has those in which an older server gave help before any move.
CREATE INDEX CONCURRENTLY IF NOT EXISTS games_to_tally ON games (owner)
WHERE owner IS NOT NULL AND tallied < CASE WHEN won_at IS NOT NULL THEN 2 WHEN first_move_at IS NOT NULL OR assisted THEN 1 ELSE 0 END;
