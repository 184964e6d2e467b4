-- Only the loop that keeps the standings writes these. Games that exist already
-- start at -1, so that it looks at each of them once.
ALTER TABLE games
    ADD puzzle  uuid, -- equal for the games of one puzzle; NULL until tallied
    ADD tallied smallint NOT NULL DEFAULT -1; -- how far the game had come: 0 unplayed, 1 played, 2 won
ALTER TABLE games ALTER tallied SET DEFAULT 0;

-- These two are keyed by puzzle first, so that Citus can shard them together.

-- Each player's first game of each puzzle.
CREATE TABLE entries (
    puzzle    uuid NOT NULL,
    id        uuid NOT NULL DEFAULT gen_random_uuid(),
    player    uuid, -- NULL from the player's deletion until the loop has taken the entry out of standings
    played_at timestamptz NOT NULL,
    moves     integer NOT NULL, -- of an unassisted first win; 0 for none, -1 for one that was not recorded
    PRIMARY KEY (puzzle, id)
);
CREATE UNIQUE INDEX entries_by_player ON entries (player, puzzle);

-- The entries counted, so that a standing is a few rows however many have played.
CREATE TABLE standings (
    puzzle  uuid NOT NULL,
    moves   integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (puzzle, moves)
);

-- +step

ALTER TABLE entries ADD FOREIGN KEY (player) REFERENCES players ON DELETE SET NULL;
