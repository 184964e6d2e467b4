-- Checking the foreign keys of its two new rows is a fifth of a move's work in Postgres.
-- They cannot fail: rows are added only by the transaction that has just written their game.
-- So a trigger takes over their other job. Citus allows no trigger, and keeps the keys.
CREATE FUNCTION delete_moves_and_receipts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM moves WHERE game_id = old.id;
    DELETE FROM receipts WHERE game_id = old.id;
    RETURN NULL;
END
$$;

DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus') THEN
        LOCK games; -- first, as every write takes it
        CREATE TRIGGER delete_parts AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION delete_moves_and_receipts();
        ALTER TABLE moves DROP CONSTRAINT moves_game_id_fkey;
        ALTER TABLE receipts DROP CONSTRAINT receipts_game_id_fkey;
    END IF;
END
$$;
