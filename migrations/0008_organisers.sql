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
