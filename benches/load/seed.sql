-- Makes the bot's rows from the temporary tables `given`, `scripts` and `open`. Every game is legal
-- and every tally agrees with the games. The ratings are only spread like real ones.

-- A game ended every 30 seconds until two days ago. In each round everyone but the rivals plays once.
CREATE TEMP TABLE past AS
WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted, given WHERE n + 1 < finished),
paired AS (SELECT n, n - n / 100 - 1 AS turn, n % 100 = 0 AS rivals, people / 2 - 1 AS pairs FROM counted, given)
SELECT now - 172800 - 30 * (finished - n) AS finished_at,
    first + iif(rivals, 0, 2 + 2 * (turn % pairs)) AS south,
    first + iif(rivals, 1, 3 + 2 * ((turn * 7919 + turn / pairs) % pairs)) AS north,
    n * 31 % 997 % scripts AS script,
    1100 + n * 7907 % 400009 / 1000.0 + n * 104729 % 399989 / 1000.0 AS rating
FROM paired, given WHERE n < finished;

INSERT INTO games (id, revision, step, stage, guild, channel, rules, clock, stakes,
    south, south_name, south_username, north, north_name, north_username, first_mover, south_die, north_die,
    moves, south_series, north_series, deadline, south_active, north_active, message, by_channel,
    ending, finished_at, south_before, south_after, north_before, north_after)
SELECT finished_at * 1000 << 16, length(moves) + 3, length(moves) + 1, 'over', guild, channel, 'traditional', 259200, 'rated',
    south, 'Player ' || (south - first), 'player' || (south - first),
    north, 'Player ' || (north - first), 'player' || (north - first), 'south', 5, 2,
    moves, 0, 0, finished_at, finished_at, finished_at, finished_at << 28, 1,
    'played-out', finished_at,
    rating - 9.5 * (south_points - 1), rating, 3000 - rating + 9.5 * (south_points - 1), 3000 - rating
FROM past CROSS JOIN scripts ON number = script CROSS JOIN given;

INSERT INTO results (player, game, opponent, guild, half_points, rating, finished_at)
SELECT iif(is_south, south, north), finished_at * 1000 << 16, iif(is_south, north, south), guild,
    iif(is_south, south_points, 2 - south_points), iif(is_south, rating, 3000 - rating), finished_at
FROM past CROSS JOIN scripts ON number = script CROSS JOIN given
    CROSS JOIN (SELECT 1 AS is_south UNION ALL SELECT 0);

-- Beside max(), SQLite takes `rating` and `finished_at` from that same row.
CREATE TEMP TABLE tallies AS
SELECT player, max(id), rating, finished_at,
    sum(half_points = 2) AS wins, sum(half_points = 0) AS losses, sum(half_points = 1) AS draws
FROM results NOT INDEXED GROUP BY player;

-- The baseline's format has no such table.
CREATE TABLE IF NOT EXISTS records (player, family, wins, losses, draws);
INSERT INTO records (player, family, wins, losses, draws) SELECT player, 'kalah', wins, losses, draws FROM tallies;

INSERT INTO standings (guild, board, player, name, score, wins, losses, draws, deviation, volatility, played_at)
SELECT guild, 'rating', player, 'Player ' || (player - first), iif(player = first + 2, 900, rating),
    wins, losses, draws, 90, 0.06, finished_at
FROM tallies, given;

-- The fullest weekly table there could be, as if every game had been played this week.
INSERT INTO standings (guild, board, player, name, score, wins, losses, draws, expires_at)
SELECT guild, 'week:' || (now / 86400 - (now / 86400 + 3) % 7), player, 'Player ' || (player - first),
    wins + draws / 2.0, wins, losses, draws, now + 32 * 86400
FROM tallies, given;

-- These have no message until a player asks for the board.
INSERT INTO games (id, revision, step, stage, guild, channel, rules, clock, stakes,
    south, south_name, south_username, north, north_name, north_username, first_mover, south_die, north_die,
    moves, south_series, north_series, deadline, wake_at, remind_at, south_active, north_active, by_channel)
SELECT ((now - 3600) * 1000 << 16) + open.rowid, length(moves) + 3, length(moves) + 1, 'playing', guild, channel, 'traditional', 259200, 'rated',
    south, 'Player ' || (south - first), 'player' || (south - first),
    north, 'Player ' || (north - first), 'player' || (north - first), 'south', 5, 2,
    moves, 0, 0, uptime + 259200, uptime + 300, uptime + 300, uptime, uptime, 1
FROM open, given
