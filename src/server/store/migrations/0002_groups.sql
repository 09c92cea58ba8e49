-- Only adds tables, so that instances of the version before can serve Snake until they are replaced.

-- A day that has no row here is one of Snake.
CREATE TABLE day_games (
    day TEXT PRIMARY KEY REFERENCES days (day),
    game TEXT NOT NULL
);

CREATE TABLE daily_groups (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    owner TEXT NOT NULL, -- a digest
    active_at BIGINT NOT NULL
);

CREATE TABLE members (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES daily_groups (id) ON DELETE CASCADE,
    player TEXT NOT NULL, -- a digest, and not that of any day
    name TEXT NOT NULL,
    UNIQUE (group_id, player)
);

CREATE INDEX members_by_player ON members (player);

-- A member's attempt. Once it has an entry, three columns are copied from that, so that a week is
-- read from a small table.
CREATE TABLE results (
    member TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    day TEXT NOT NULL,
    attempt TEXT NOT NULL,
    score BIGINT,
    standing BIGINT,
    place BIGINT,
    PRIMARY KEY (member, day)
);

CREATE INDEX results_by_attempt ON results (attempt);
