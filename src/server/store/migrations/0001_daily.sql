-- Runs on SQLite and on PostgreSQL. Times are Unix milliseconds.
-- A database remembers this file's checksum: to change the schema, add a file.

CREATE TABLE days (
    day TEXT PRIMARY KEY,
    rules BIGINT NOT NULL,
    level TEXT NOT NULL,
    seed BIGINT NOT NULL,
    tick_ms BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    sealed BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL REFERENCES days (day),
    player TEXT NOT NULL, -- a digest
    name TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    UNIQUE (day, player)
);

CREATE TABLE entries (
    attempt TEXT PRIMARY KEY REFERENCES attempts (id),
    day TEXT NOT NULL,
    id TEXT NOT NULL, -- what the host calls it
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    standing BIGINT NOT NULL, -- score and ticks as one number, lowest best
    place BIGINT NOT NULL, -- how many of the same standing finished earlier
    removed BIGINT NOT NULL DEFAULT 0,
    log TEXT NOT NULL, -- a digest
    replay TEXT NOT NULL
);

CREATE INDEX entries_in_order ON entries (day, removed, standing, place);

-- How many of a day's entries have `standing >> shift` equal to `bucket`.
CREATE TABLE tallies (
    day TEXT NOT NULL,
    shift BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (day, shift, bucket)
);
