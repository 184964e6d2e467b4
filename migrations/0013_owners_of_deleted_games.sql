-- A device sends a waiting win in a deleted game as a new game, unless the game was another player's.
-- There is no foreign key, because the id of a deleted player must go on matching nobody.
ALTER TABLE deleted_games ADD owner uuid;
CREATE INDEX deleted_games_by_owner ON deleted_games (owner) WHERE owner IS NOT NULL;
