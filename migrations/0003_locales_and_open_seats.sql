-- The language of the game's message.
ALTER TABLE games ADD COLUMN locale TEXT NOT NULL DEFAULT 'en';

-- Whether anyone may take North's seat. Otherwise a NULL there is the bot or a forgotten person.
-- A challenge that has ended shows the same either way, so only those still waiting are marked.
ALTER TABLE games ADD COLUMN north_open INTEGER NOT NULL DEFAULT 0;
UPDATE games SET north_open = 1 WHERE stage = 'challenge' AND north IS NULL AND bot_level IS NULL;
