-- On a whole-game clock `clock` is each player's seconds for the game. These are the seconds that a
-- move adds, which is NULL on a clock for each move, and what each had left when the turn began.
ALTER TABLE games ADD COLUMN increment INTEGER;
ALTER TABLE games ADD COLUMN south_left INTEGER;
ALTER TABLE games ADD COLUMN north_left INTEGER;

-- The channel of the public thread that the game is in, and whether it is yet to get a thread.
ALTER TABLE games ADD COLUMN parent INTEGER;
ALTER TABLE games ADD COLUMN wants_thread INTEGER NOT NULL DEFAULT 0;

-- A tournament game is a 'challenge' until both players are ready.
ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE games ADD COLUMN round INTEGER;
ALTER TABLE games ADD COLUMN number_in_pairing INTEGER;
ALTER TABLE games ADD COLUMN south_ready INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN north_ready INTEGER NOT NULL DEFAULT 0;

-- It has no column that a move writes.
CREATE INDEX open_games_of_server ON games (guild, north_open) WHERE stage != 'over';
DROP INDEX challenges_to_prune;
CREATE INDEX challenges_to_prune ON games (finished_at)
    WHERE ending IN ('declined', 'withdrawn', 'expired', 'cancelled');

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY,
    guild         INTEGER NOT NULL,
    locale        TEXT NOT NULL,
    host          INTEGER,          -- NULL once forgotten
    host_name     TEXT,
    host_username TEXT,
    format        TEXT NOT NULL,
    rules         TEXT NOT NULL,
    clock         INTEGER NOT NULL, -- with `increment`, as in `games`
    increment     INTEGER,
    wants_rated   INTEGER NOT NULL,
    games         INTEGER NOT NULL, -- of a pairing
    rounds        INTEGER,
    minutes       INTEGER,          -- of an arena
    starts_at     INTEGER,
    seed          INTEGER NOT NULL,
    opened_at     INTEGER NOT NULL,
    open_until    INTEGER NOT NULL, -- when it starts by itself, or lapses
    phase         TEXT NOT NULL,    -- 'open', 'running', or how it ended
    ends_at       INTEGER,          -- uptime
    channel       INTEGER NOT NULL,
    parent        INTEGER,          -- as in `games`
    threads       INTEGER NOT NULL, -- whether its games get threads
    message       INTEGER,
    revision      INTEGER NOT NULL DEFAULT 0, -- rises with every change
    show_at       INTEGER,                    -- uptime at which to bring its message up to date
    attempts      INTEGER NOT NULL DEFAULT 0, -- at that, which have failed
    announced     INTEGER NOT NULL DEFAULT 0, -- whether its last post has been made
    closed        INTEGER NOT NULL DEFAULT 0  -- whether nothing is left to do for it
) STRICT;
CREATE INDEX tournaments_in_hand ON tournaments (guild) WHERE NOT closed;
CREATE INDEX tournaments_of_host ON tournaments (host) WHERE host IS NOT NULL;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    number     INTEGER NOT NULL, -- from 0, in the order of joining
    player     INTEGER,          -- NULL once forgotten
    name       TEXT,
    username   TEXT,
    rating     REAL NOT NULL,    -- on joining
    presence   TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_of_player ON entrants (player) WHERE player IS NOT NULL;

CREATE TABLE pairings (
    tournament        INTEGER NOT NULL,
    number            INTEGER NOT NULL, -- from 0, in the order of pairing
    round             INTEGER NOT NULL, -- 0 in an arena
    south             INTEGER,          -- an entrant's number, or NULL for a bye
    north             INTEGER,
    first_game        INTEGER,          -- one that was never played is pruned from `games`
    second_game       INTEGER,
    scored            INTEGER NOT NULL, -- games, with those that were forfeited
    south_half_points INTEGER NOT NULL,
    north_half_points INTEGER NOT NULL,
    south_stones      INTEGER NOT NULL,
    north_stones      INTEGER NOT NULL,
    verdict           TEXT,             -- NULL while it is being played
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- For counting the servers without reading every game. Leaving rematches out loses no server, and
-- keeps SQLite from choosing this index to look for a player's games among all of a server's.
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL AND previous IS NULL;

-- What a server's organiser has chosen. A server with no row has chosen nothing.
CREATE TABLE servers (
    guild          INTEGER PRIMARY KEY,
    channels       TEXT NOT NULL,    -- JSON, the ids of those that take games; all do if it is empty
    threads        INTEGER NOT NULL,
    limits_hosts   INTEGER NOT NULL, -- whether only managers and host_role may host tournaments
    host_role      INTEGER,
    zone           TEXT NOT NULL,    -- an IANA name
    puzzle_channel INTEGER,
    puzzle_role    INTEGER
) STRICT;

-- How far the daily puzzle's posts have got, in each server that has a puzzle_channel.
CREATE TABLE puzzle_posts (
    guild   INTEGER PRIMARY KEY,
    locale  TEXT NOT NULL,
    posted  INTEGER,         -- the day of the last post in that channel
    look_at INTEGER NOT NULL -- when to see whether another is due
) STRICT;
CREATE INDEX puzzle_posts_by_time ON puzzle_posts (look_at);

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
-- If the opponent has been forgotten, the random number that holds their place in a closed season.
ALTER TABLE results ADD COLUMN opponent_stand_in INTEGER;
DROP INDEX results_of_pair;
CREATE INDEX results_of_pair ON results (opponent, player, finished_at, half_points, family, voided)
    WHERE opponent IS NOT NULL;
CREATE INDEX voided_results ON results (game) WHERE voided;
