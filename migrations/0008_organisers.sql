-- What each server's organisers have done. A person's id is NULL once they are forgotten.
CREATE TABLE deeds (
    id       INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    done_at  INTEGER NOT NULL,
    actor    INTEGER,
    deed     TEXT NOT NULL,
    member   INTEGER, -- whom it was done to
    opponent INTEGER, -- in the one game that was voided
    number   INTEGER  -- of the games voided, or of the season closed
) STRICT;
CREATE INDEX deeds_of_server ON deeds (guild);
CREATE INDEX deeds_of_actor ON deeds (actor) WHERE actor IS NOT NULL;
CREATE INDEX deeds_of_member ON deeds (member, guild) WHERE member IS NOT NULL;
CREATE INDEX deeds_of_opponent ON deeds (opponent, guild) WHERE opponent IS NOT NULL;

-- The seasons that have been closed. The one after a server's last is running. A season's ratings
-- stay in `standings`: the first's board is 'rating', and a later one's is like 'rating:2'.
CREATE TABLE seasons (
    guild     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    closed_at INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) STRICT, WITHOUT ROWID;

-- Who is barred from a server's ratings.
CREATE TABLE bars (
    player INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    PRIMARY KEY (player, guild)
) STRICT, WITHOUT ROWID;

ALTER TABLE standings ADD COLUMN season INTEGER NOT NULL DEFAULT 1; -- of a row that has a deviation
ALTER TABLE standings ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0;
DROP INDEX standings_by_rank;
UPDATE standings SET provisional = 1 WHERE deviation > 110;
CREATE INDEX standings_by_rank ON standings (guild, board, barred, provisional, score DESC, player);

-- A rated result's season and its server's date, which name the tables that it went into. A NULL
-- day is that of finished_at in UTC.
ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN day INTEGER;
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
DROP INDEX results_of_pair;
CREATE INDEX results_of_pair ON results (opponent, player, finished_at, half_points, family, voided)
    WHERE opponent IS NOT NULL;
CREATE INDEX voided_results ON results (game) WHERE voided;
