-- The key before edit_key, which is kept until that one has been seen to work.
ALTER TABLE games ADD COLUMN spare_key TEXT;
ALTER TABLE games ADD COLUMN spare_until INTEGER;
-- With by_channel: whether the bot may post there too, or only edit.
ALTER TABLE games ADD COLUMN may_post INTEGER NOT NULL DEFAULT 1;
-- The last plainer look of the board whose cause the players have been told.
ALTER TABLE games ADD COLUMN explained TEXT NOT NULL DEFAULT 'full';

CREATE INDEX keys_to_expire ON games (edit_until) WHERE edit_until IS NOT NULL;
CREATE INDEX challenges_to_prune ON games (finished_at)
    WHERE ending IN ('declined', 'withdrawn', 'expired');

-- Whether the change began a turn, whose clock waits for it. From here on `due` is uptime.
ALTER TABLE unshown ADD COLUMN new_turn INTEGER NOT NULL DEFAULT 0;
UPDATE unshown SET due = 0, new_turn = EXISTS (SELECT 1 FROM games WHERE id = game AND stage = 'playing');

-- A row for each forgotten person whose bytes may still lie in unused parts of the file.
CREATE TABLE unwiped (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;
-- Format 1 may hold such bytes of anyone that it forgot.
INSERT INTO unwiped SELECT NULL FROM pulse;
