-- Times are Unix seconds. "Uptime" is Unix seconds less pulse.downtime, so it stands still while
-- the bot is down and no deadline needs moving afterwards.

PRAGMA application_id = 1296125507;

CREATE TABLE pulse (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen INTEGER NOT NULL,
    downtime  INTEGER NOT NULL
) STRICT;

-- A challenge, the game that it becomes, and its result.
CREATE TABLE games (
    id             INTEGER PRIMARY KEY,
    revision       INTEGER NOT NULL, -- rises with every write, so a stale writer is refused
    step           INTEGER NOT NULL, -- rises when the position changes; buttons carry it
    stage          TEXT NOT NULL CHECK (stage IN ('challenge', 'playing', 'over')),
    guild          INTEGER,
    channel        INTEGER NOT NULL,
    rules          TEXT NOT NULL,
    clock          INTEGER NOT NULL, -- seconds a move
    stakes         TEXT NOT NULL,    -- 'rated', or why not
    south          INTEGER,          -- NULL once forgotten
    south_name     TEXT,
    south_username TEXT,
    north          INTEGER,          -- also NULL for the bot and in an open challenge
    north_name     TEXT,
    north_username TEXT,
    bot_level      TEXT,
    first_mover    TEXT NOT NULL CHECK (first_mover IN ('south', 'north')),
    south_die      INTEGER,
    north_die      INTEGER,
    moves          TEXT NOT NULL,
    previous       INTEGER,          -- the game that this is a rematch of
    south_series   INTEGER NOT NULL, -- half points before this game
    north_series   INTEGER NOT NULL,
    deadline       INTEGER NOT NULL, -- uptime
    wake_at        INTEGER,          -- uptime at which the bot has something to do
    south_active   INTEGER NOT NULL, -- uptime of the player's last move
    north_active   INTEGER NOT NULL,
    remind_at      INTEGER,          -- uptime
    reminder       INTEGER,          -- the reminder's message
    reminder_step  INTEGER,
    notice         TEXT,             -- an offer or its answer, shown until the next move
    notice_side    TEXT,
    south_offered  INTEGER,          -- the step of the player's last offer
    north_offered  INTEGER,
    message        INTEGER,
    by_channel     INTEGER NOT NULL, -- whether the bot may post and edit there by itself
    edit_key       TEXT,             -- edits the message until edit_until
    edit_until     INTEGER,
    ending         TEXT,
    ending_side    TEXT,
    finished_at    INTEGER,
    south_before   REAL,
    south_after    REAL,
    north_before   REAL,
    north_after    REAL
) STRICT;
CREATE INDEX games_of_south ON games (south, stage) WHERE south IS NOT NULL;
CREATE INDEX games_of_north ON games (north, stage) WHERE north IS NOT NULL;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX rematches ON games (previous) WHERE previous IS NOT NULL;

-- Changes that are stored but not known to have reached the game's message.
CREATE TABLE unshown (
    game     INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    due      INTEGER NOT NULL,
    attempts INTEGER NOT NULL
) STRICT;

-- One row a person for each game that counted, in order of finishing.
CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL,
    game        INTEGER NOT NULL,
    opponent    INTEGER,
    guild       INTEGER,
    half_points INTEGER NOT NULL CHECK (half_points IN (0, 1, 2)),
    rating      REAL, -- after the game, if it was rated
    finished_at INTEGER NOT NULL
) STRICT;
CREATE INDEX results_of_player ON results (player);
CREATE INDEX results_of_pair ON results (opponent, player, finished_at, half_points)
    WHERE opponent IS NOT NULL;
CREATE INDEX rated_results ON results (player, guild) WHERE rating IS NOT NULL;

-- Every leaderboard of every server: 'rating', 'week:DAY', 'month:DAY' and 'streak:DAY'.
CREATE TABLE standings (
    guild      INTEGER NOT NULL,
    board      TEXT NOT NULL,
    player     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    score      REAL NOT NULL,
    wins       INTEGER NOT NULL DEFAULT 0,
    losses     INTEGER NOT NULL DEFAULT 0,
    draws      INTEGER NOT NULL DEFAULT 0,
    deviation  REAL,
    volatility REAL,
    played_at  INTEGER,
    expires_at INTEGER,
    PRIMARY KEY (player, guild, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_rank ON standings (guild, board, score DESC, player);
CREATE INDEX standings_to_expire ON standings (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE players (
    id                 INTEGER PRIMARY KEY,
    reminders          INTEGER NOT NULL DEFAULT 1,
    high_contrast      INTEGER NOT NULL DEFAULT 0,
    text_board         INTEGER NOT NULL DEFAULT 0,
    lessons_done       INTEGER NOT NULL DEFAULT 0,
    wins               INTEGER NOT NULL DEFAULT 0,
    losses             INTEGER NOT NULL DEFAULT 0,
    draws              INTEGER NOT NULL DEFAULT 0,
    win_streak         INTEGER NOT NULL DEFAULT 0,
    best_win_streak    INTEGER NOT NULL DEFAULT 0,
    best_level         TEXT,
    puzzle_day         INTEGER, -- the last daily puzzle solved, in days since 1970
    puzzle_streak      INTEGER NOT NULL DEFAULT 0,
    best_puzzle_streak INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE reviews (
    game     INTEGER PRIMARY KEY,
    verdicts TEXT NOT NULL -- JSON, a position each: [margin for South, proven, best pit or null]
) STRICT;

CREATE TABLE daily_puzzles (
    day    INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL -- RULES POSITION MOVES DIFFICULTY
) STRICT;

-- The daily and the practice puzzle that a person has in hand.
CREATE TABLE attempts (
    player   INTEGER NOT NULL,
    daily    INTEGER NOT NULL,
    number   INTEGER NOT NULL, -- the day, or the practice seed
    puzzle   TEXT NOT NULL,
    progress INTEGER NOT NULL, -- sowings of the line played
    missed   INTEGER NOT NULL, -- bit N: a wrong try at sowing N
    PRIMARY KEY (player, daily)
) STRICT, WITHOUT ROWID;
