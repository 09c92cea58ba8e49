-- A short code that leads to a group, or else to a room.
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    group_id TEXT REFERENCES daily_groups (id) ON DELETE CASCADE,
    room TEXT,
    expires_at BIGINT NOT NULL
);

CREATE INDEX codes_by_group ON codes (group_id);
CREATE INDEX codes_by_room ON codes (room);
CREATE INDEX codes_by_expiry ON codes (expires_at);

-- A group's latest race.
CREATE TABLE races (
    group_id TEXT PRIMARY KEY REFERENCES daily_groups (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    number BIGINT NOT NULL, -- its place among the races of its lesson, from 1
    ended_at BIGINT NOT NULL
);

-- A member's points for that lesson, and their best game in the last race that they were in.
CREATE TABLE race_results (
    member TEXT PRIMARY KEY REFERENCES members (id) ON DELETE CASCADE,
    points BIGINT NOT NULL,
    race TEXT NOT NULL,
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    replay TEXT NOT NULL
);

-- What a member has sent to the group.
CREATE TABLE work (
    member TEXT PRIMARY KEY REFERENCES members (id) ON DELETE CASCADE,
    finished TEXT NOT NULL, -- the names of lessons and tasks, with spaces between
    bot_total BIGINT,
    bot_games TEXT -- JSON: each seed's score and replay code
);
