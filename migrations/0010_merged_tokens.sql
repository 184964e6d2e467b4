ALTER TABLE tokens ADD merged boolean NOT NULL DEFAULT false; -- a merge has passed the token to another player

-- +step

CREATE VIEW player_tokens AS
    SELECT id AS player, token_hash FROM players UNION ALL SELECT player, token_hash FROM tokens;

-- +step

-- The second release's save must not meet the error below. On Citus it reads the rows of all tokens, so every save would fail.
DO $$ BEGIN EXECUTE replace(pg_get_functiondef('write_games'::regproc), 'valid_tokens', 'player_tokens'); END $$;

-- +step

-- Only servers of the second release read valid_tokens. They remember a token's player for good, so they would take a merged
-- token for a player who is gone. They answer this error with 503, and the client's retry can reach a newer server.
CREATE FUNCTION player_unless_merged(player uuid, merged boolean) RETURNS uuid LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF merged THEN
        RAISE 'this token has been merged, which only a newer puzzled knows' USING ERRCODE = 'cannot_connect_now';
    END IF;
    RETURN player;
END
$$;

CREATE OR REPLACE VIEW valid_tokens AS
    SELECT id AS player, token_hash FROM players UNION ALL SELECT player_unless_merged(player, merged), token_hash FROM tokens;
