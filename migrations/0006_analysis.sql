ALTER TABLE players ADD COLUMN animation INTEGER NOT NULL DEFAULT 0;

-- From here on `games.start` also holds a position that was set up on an analysis board, and a NULL
-- in `games.north` is the guest if the stakes are 'one-device'.

-- A person's latest analysis boards.
CREATE TABLE analyses (
    id       INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL,
    game     INTEGER,          -- the finished game that it was opened from
    rules    TEXT NOT NULL,
    start    TEXT NOT NULL,
    moves    TEXT NOT NULL,    -- as they were typed or played
    line     TEXT NOT NULL,    -- as they have been changed on the board
    verdicts TEXT,             -- the review of `moves`, as in `reviews`
    used_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX analyses_of_player ON analyses (player, used_at);
CREATE INDEX analyses_to_expire ON analyses (used_at);

-- A player's own copy of a game's board, for as long as it can be edited.
CREATE TABLE private_boards (
    game       INTEGER NOT NULL,
    side       TEXT NOT NULL CHECK (side IN ('south', 'north')),
    locale     TEXT NOT NULL,
    message    INTEGER,
    edit_key   TEXT,
    edit_until INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
