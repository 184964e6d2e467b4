ALTER TABLE tokens ADD merged boolean NOT NULL DEFAULT false; -- a merge has passed the token to another player

-- +step

CREATE VIEW player_tokens AS
    SELECT id AS player, token_hash FROM players UNION ALL SELECT player, token_hash FROM tokens;

-- +step

-- The second release's save must not meet the error below. On Citus it reads the rows of all tokens, so every save would fail.
DO $$ BEGIN EXECUTE replace(pg_get_functiondef('write_games'::regproc), 'valid_tokens', 'player_tokens'); END $$;

-- +step

-- Only servers of the second release read valid_tokens. They remember a token's player for good, so they would take a merged
-- token for a player who is gone. They would also take a sign-in for a token, and let it be revoked. So for such players the
-- view raises an error that those servers answer with 503, and the client's retry can reach a newer server.
CREATE FUNCTION player_for_release_2(player uuid, needs_newer boolean) RETURNS uuid LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF needs_newer THEN
        RAISE 'this player has a merge or a sign-in, which only a newer puzzled knows' USING ERRCODE = 'cannot_connect_now';
    END IF;
    RETURN player;
END
$$;

CREATE OR REPLACE VIEW valid_tokens AS
    SELECT id AS player, token_hash FROM players
    UNION ALL
    SELECT player_for_release_2(t.player, t.merged OR p.subject IS NOT NULL), t.token_hash FROM tokens t JOIN players p ON p.id = t.player;
