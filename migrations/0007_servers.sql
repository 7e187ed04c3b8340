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
