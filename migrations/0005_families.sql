-- The position that a shuffled game began at. NULL is the usual start of its rules.
ALTER TABLE games ADD COLUMN start TEXT;

-- Every game before this format was Kalah. Its boards in `standings` keep their names, and those of
-- another family begin with that family's, as in 'oware:rating'.
ALTER TABLE results ADD COLUMN family TEXT NOT NULL DEFAULT 'kalah';
DROP INDEX results_of_pair;
CREATE INDEX results_of_pair ON results (opponent, player, finished_at, half_points, family)
    WHERE opponent IS NOT NULL;
DROP INDEX rated_results;
CREATE INDEX rated_results ON results (player, guild, family) WHERE rating IS NOT NULL;

-- A person's totals in each family that they have a result in.
CREATE TABLE records (
    player          INTEGER NOT NULL,
    family          TEXT NOT NULL,
    wins            INTEGER NOT NULL DEFAULT 0, -- against people, rated or not
    losses          INTEGER NOT NULL DEFAULT 0,
    draws           INTEGER NOT NULL DEFAULT 0,
    win_streak      INTEGER NOT NULL DEFAULT 0,
    best_win_streak INTEGER NOT NULL DEFAULT 0,
    best_level      TEXT,
    PRIMARY KEY (player, family)
) STRICT, WITHOUT ROWID;
INSERT INTO records
    SELECT id, 'kalah', wins, losses, draws, win_streak, best_win_streak, best_level FROM players
    WHERE wins + losses + draws > 0 OR best_level IS NOT NULL;
ALTER TABLE players DROP COLUMN wins;
ALTER TABLE players DROP COLUMN losses;
ALTER TABLE players DROP COLUMN draws;
ALTER TABLE players DROP COLUMN win_streak;
ALTER TABLE players DROP COLUMN best_win_streak;
ALTER TABLE players DROP COLUMN best_level;
