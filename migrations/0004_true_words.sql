-- Whether the game's message is for its player alone. Before this format that was true only of
-- the game that follows the lessons, which had these terms.
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
UPDATE games SET private = 1
    WHERE bot_level = 'beginner' AND rules = 'quick' AND NOT by_channel AND previous IS NULL;

-- The hints that each player has taken, and the step of the last one.
ALTER TABLE games ADD COLUMN south_hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN north_hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hinted_step INTEGER;

-- The step at which the player last asked for a take-back. From here on `offered` is for draws.
ALTER TABLE games ADD COLUMN south_asked_back INTEGER;
ALTER TABLE games ADD COLUMN north_asked_back INTEGER;

CREATE INDEX rated_against_forgotten ON results (player, finished_at)
    WHERE opponent IS NULL AND rating IS NOT NULL;

-- The rules that lessons_done belongs to. NULL is the usual rules.
ALTER TABLE players ADD COLUMN lesson_rules TEXT;
-- The streak that ended two days before puzzle_day, which solving the day between would mend.
ALTER TABLE players ADD COLUMN broken_streak INTEGER NOT NULL DEFAULT 0;

-- A person's latest puzzles of each kind, where there was room for one.
CREATE TABLE latest_attempts (
    id        INTEGER PRIMARY KEY, -- rises with every try
    player    INTEGER NOT NULL,
    daily     INTEGER NOT NULL,
    number    INTEGER NOT NULL, -- the day, or the practice seed
    puzzle    TEXT NOT NULL,
    progress  INTEGER NOT NULL, -- sowings of the line played
    missed    INTEGER NOT NULL, -- bit N: a wrong try at sowing N
    shared_in INTEGER,          -- the channel where the result was last posted
    UNIQUE (player, daily, number)
) STRICT;
INSERT INTO latest_attempts (player, daily, number, puzzle, progress, missed)
    SELECT player, daily, number, puzzle, progress, missed FROM attempts;
DROP TABLE attempts;
ALTER TABLE latest_attempts RENAME TO attempts;

-- Tells apart two people who are ranked under one name. NULL if it was never seen.
ALTER TABLE standings ADD COLUMN username TEXT;
UPDATE standings SET username = (
    SELECT iif(g.south = standings.player, g.south_username, g.north_username)
    FROM results r JOIN games g ON g.id = r.game
    WHERE r.player = standings.player ORDER BY r.id DESC LIMIT 1);
CREATE INDEX standings_by_name ON standings (guild, board, name COLLATE NOCASE);
